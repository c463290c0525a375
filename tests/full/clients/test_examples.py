"""The examples in Python, and the Python that the docs show, run as they stand."""

import json
import re
import subprocess
import sys
from functools import partial

from harness.callers import Caller, play_out
from harness.examples import code_in, output_of
from harness.processes import ROOT, Process
from harness.streams import at_once


def challenge(person, bot):
    """Invite the bot and play it, and say how the match ended."""
    invitation = [{"kind": "invite", "username": bot.username}]
    match = person.create(opponents=invitation, rules={"target": 5})
    while (match := person.see(match, wait=30))["status"] != "finished":
        person.do(match, "moves", match["you"]["legal_moves"][0])
    return match["result"]["reason"]


def test_the_example_bot_plays_several_matches_though_its_function_raises(service, tmp_path):
    (tmp_path / "mybot.py").write_text("def choose(match):\n    raise KeyError('no idea')")
    bot = Caller.at(service.url).sign_up(bot=True)
    people = [Caller.at(service.url).guest() for _ in range(3)]

    command = [sys.executable, "-S", ROOT / "examples/bot.py", bot.token, service.url]
    with Process([*command, "mybot:choose"], tmp_path / "bot.log", cwd=tmp_path) as running:
        endings = at_once([partial(challenge, person, bot) for person in people])
        assert endings == ["target"] * 3
        assert "KeyError: 'no idea'" in running.log


def test_the_documented_bot_plays_in_the_arena(tmp_path):
    (tmp_path / "mybot.py").write_text(code_in("docs/clients.md", "Bots", "python"))
    arena = [sys.executable, ROOT / "manage.py", "arena", "mybot:choose", "easy", "--json"]
    assert json.loads(output_of([*arena, "--matches", "4"], cwd=tmp_path))["matches"] == 4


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
