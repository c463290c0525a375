"""The examples in Python, and the Python that the docs show, run as they stand."""

import json
import re
import subprocess
import sys
from functools import partial

import httpx

from harness.callers import Caller, play_out
from harness.examples import code_in, output_of
from harness.processes import ROOT, Process, free_port
from harness.streams import at_once


def challenge(person, bot):
    """Invite the bot and play it, and say how the match ended."""
    invitation = [{"kind": "invite", "username": bot.username}]
    match = person.create(opponents=invitation, rules={"target": 5})
    while (match := person.see(match, wait=30))["status"] != "finished":
        person.do(match, "moves", match["you"]["legal_moves"][0])
    return match["result"]["reason"]


def test_the_bot_plays_several_matches_at_once(service, tmp_path):
    source = ROOT / "examples/bot.py"
    assert len(source.read_text().splitlines()) < 80
    bot = Caller.at(service.url).sign_up(bot=True)
    people = [Caller.at(service.url).guest() for _ in range(3)]

    with Process([sys.executable, source, bot.token, service.url], tmp_path / "bot.log") as running:
        endings = at_once([partial(challenge, person, bot) for person in people])
        assert endings == ["target"] * 3
        assert running.log == ""


def test_one_function_plays_in_the_arena_and_through_the_bot(service, tmp_path):
    (tmp_path / "mybot.py").write_text(code_in("docs/clients.md", "Bots", "python"))
    arena = [sys.executable, ROOT / "manage.py", "arena", "mybot:choose", "easy", "--json"]
    assert json.loads(output_of([*arena, "--matches", "4"], cwd=tmp_path))["matches"] == 4

    bot, person = Caller.at(service.url).sign_up(bot=True), Caller.at(service.url).guest()
    command = [sys.executable, ROOT / "examples/bot.py", bot.token, service.url, "mybot:choose"]
    with Process(command, tmp_path / "bot.log", cwd=tmp_path):
        assert challenge(person, bot) == "target"


def test_the_documented_shuffle_check_passes_a_real_record_and_no_other(service, tmp_path):
    person = Caller.at(service.url).guest()
    match = play_out(person.create(entropy="mine", rules={"target": 6}), [person, None])
    record = person.see(match, "record")
    check = code_in("docs/shuffles.md", "Check it yourself", "python")
    assert len(check.strip().splitlines()) <= 10

    def passes():
        (tmp_path / "record.json").write_text(json.dumps(record))
        command = [sys.executable, "-S", "-c", check, "record.json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == 0

    assert passes()
    record["deals"][-1].reverse()
    assert not passes()


def test_the_documented_use_of_the_engine_needs_only_the_standard_library():
    example = code_in("docs/rules.md", "The engine as a library", "python")
    shown = output_of([sys.executable, "-S", "-c", example], cwd=ROOT)
    assert re.fullmatch(r"\(\d+, \d+, \d+\) \([123], [123], [123]\)\n", shown)


def test_the_webhook_bot_plays_with_no_connection_and_after_a_restart(service, tmp_path):
    anyone, port = Caller.at(service.url), free_port()
    bot, person = anyone.sign_up(bot=True), anyone.guest()
    command = [sys.executable, ROOT / "examples/webhook_bot.py", bot.token, service.url, port]
    for _ in range(2):
        with Process(command, tmp_path / "bot.log"):
            assert challenge(person, bot) == "target"
            assert httpx.post(f"http://127.0.0.1:{port}/", json={}).status_code == 401
    assert len(bot.read("me/subscriptions/")["results"]) == 1
