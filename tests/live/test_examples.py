"""The examples, and the commands that the README and the docs show, run as they stand."""

import json
import re
import shutil
import subprocess
import sys
from functools import partial

import httpx

from tests.support.callers import Caller, play_out
from tests.support.needs import need
from tests.support.processes import ROOT, Process, Service, eventually, free_port
from tests.support.streams import at_once

SHOWN_URL = "http://127.0.0.1:8000"


def need_curl_and_jq():
    need(shutil.which("curl") and shutil.which("jq"), "curl and jq are not both installed")


def output_of(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def code_in(page, heading, language):
    section = (ROOT / page).read_text().split(f"## {heading}\n")[1].split("\n## ")[0]
    return "".join(re.findall(rf"```{language}\n(.*?)```", section, re.S))


def challenge(person, bot):
    """Invite the bot and play it, and say how the match ended."""
    invitation = [{"kind": "invite", "username": bot.username}]
    match = person.create(opponents=invitation, rules={"target": 5})
    while (match := person.see(match, wait=30))["status"] != "finished":
        person.do(match, "moves", match["you"]["legal_moves"][0])
    return match["result"]["reason"]


def test_the_readmes_first_match_is_still_there_after_kill_9(tmp_path):
    need_curl_and_jq()
    with Service(tmp_path, BERGEN_RATE_LIMITS="on") as service:
        script = code_in("README.md", "A first match with curl", "sh")
        shown = output_of(["sh", "-ec", script.replace(SHOWN_URL, service.url)])
        anyone = Caller.at(service.url)
        (match,) = anyone.read("matches/")["results"]
        # The review adds to the stats.
        eventually(lambda: anyone.get(f"matches/{match['id']}/review/").status_code == 200, 60)
        name = match["seats"][0]["username"]
        paths = [f"players/{name}/", f"players/{name}/stats/", f"matches/{match['id']}/replay/"]
        player, stats, _ = before = [anyone.read(path) for path in paths]

        assert (match["status"], stats["matches"]) == ("finished", 1)
        assert (
            player["ratings"]["cpu"]["rating"] == 1500 + match["seats"][0]["rating_change"] != 1500
        )
        assert f'"rating": {player["ratings"]["cpu"]["rating"]}' in shown
        service.kill()
        service.start()
        assert [Caller.at(service.url).read(path) for path in paths] == before


def test_the_shell_script_plays_a_match(service):
    need_curl_and_jq()
    shown = output_of([ROOT / "examples/play.sh", service.url, "expert"])
    match = Caller.at(service.url).read(shown.split()[-1])["match"]
    assert match["seats"][1]["level"] == "expert"
    assert "{} to {}.".format(*match["result"]["scores"]) in shown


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
