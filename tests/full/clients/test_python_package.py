"""clients/python as its users get it, and `bergen-bot`."""

import shutil
import signal
import sys
import sysconfig
from collections import defaultdict

import pytest

from bergen_client import Client, types
from harness.callers import Caller
from harness.examples import code_in, output_of
from harness.processes import ROOT, Process, Service, clean_env, eventually
from harness.relay import Relay
from tests.full.needs import need

README = "clients/python/README.md"
QUICK = {"target": 5}
UNRULY = """
import os, pathlib, time

def choose(match):
    tally = pathlib.Path("turns")
    turn = tally.stat().st_size if tally.exists() else 0
    tally.write_text("x" * (turn + 1))
    if turn == 0:
        raise KeyError("no idea")
    if turn == 1:
        return {"type": "play", "tile": "7-7"}
    if turn == 2:
        time.sleep(600)
    if turn == 3:
        os._exit(1)
    return match["you"]["legal_moves"].pop()
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder into which pip has packed and installed it, from a git URL."""
    need(shutil.which("git"), "git is not on PATH")
    folder = tmp_path_factory.mktemp("package")
    source = folder / "repository"
    shutil.copytree(ROOT / "clients/python", source / "clients/python")
    git = ["git", "-C", source, "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "The package"]):
        output_of([*git, *arguments])
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    url = f"git+{source.as_uri()}#subdirectory=clients/python"
    output_of([*pip, "--no-index", "--target", folder / "site", url])
    return folder / "site"


@pytest.fixture
def outside(installed):
    """With `python -S`, this has the package and its dependencies but not the checkout."""
    return clean_env(PYTHONPATH=f"{installed}:{sysconfig.get_path('purelib')}")


@pytest.fixture
def start_bot(service, installed, outside, tmp_path):
    def start(account, *options, source=None):
        (tmp_path / "mybot.py").write_text(source or code_in(README, "A bot", "python"))
        command = [sys.executable, "-S", installed / "bin/bergen-bot", "mybot:choose"]
        return Process(
            [*command, "--url", service.url, *options],
            tmp_path / f"{account.username}.log",
            cwd=tmp_path,
            env=outside | {"BERGEN_TOKEN": account.token},
        )

    return start


@pytest.fixture
def bot(service):
    return Caller.at(service.url).sign_up(bot=True)


@pytest.fixture
def person(service):
    return Caller.at(service.url).sign_up()


def first(match):
    return match.you.legal_moves[0]


def invite(person, bot, **terms):
    return person.create(opponents=[{"kind": "invite", "username": bot.username}], **terms)


def test_the_readme_plays_a_rated_match(service, person, outside, tmp_path):
    script = code_in(README, "A match", "python").replace("http://127.0.0.1:8000", service.url)
    script = f"token = {person.token!r}\n{script}\nimport sys; assert 'django' not in sys.modules"
    output_of([sys.executable, "-S", "-c", script], cwd=tmp_path, env=outside)
    assert eventually(lambda: person.read("me/")["ratings"]["cpu"])["matches"] == 1


def test_five_matches_on_one_socket_outlast_a_lost_network_and_a_crash(tmp_path):
    with Service(tmp_path) as service, Relay(service.url) as relay:
        person = Caller.at(service.url).sign_up()
        unfinished = {person.create(rules={"target": 8}, rated=False)["id"] for _ in range(5)}
        chosen, seen, sockets_at_first = defaultdict(dict), defaultdict(list), None

        def crash():
            service.kill()
            service.start(wait=False)

        # Each comes straight after a move is sent, when that may or may not have been saved.
        mishaps = {10: relay.cut, 20: crash, 30: relay.cut}
        with Client(relay.url, person.token).socket(patience=60) as socket:
            for message in socket:
                assert not isinstance(message, types.RefusedMessage)
                if not isinstance(message, types.MatchMessage):
                    continue
                match = message.match
                seen[match.id] += match.events or []
                if match.you.legal_moves:
                    chosen[match.id][match.version] = first(match)
                    socket.move(match.id, first(match))
                    if mishap := mishaps.pop(sum(map(len, chosen.values())), None):
                        sockets_at_first = sockets_at_first or str(relay.requests).count("socket/")
                        mishap()
                elif match.result:
                    unfinished.discard(match.id)
                    if not unfinished:
                        break

        assert (sockets_at_first, mishaps) == (1, {})
        bergen = Client(service.url, person.token)
        for match_id, moves in chosen.items():
            events = bergen.list_events(match_id).results
            assert seen[match_id] == events[-len(seen[match_id]) :]
            assert events[-1].reason == "target"
            steps = [step for hand in bergen.get_replay(match_id).hands for step in hand.steps]
            made = {step.seq - 1: (step.type, step.tile) for step in steps if step.seat == 0}
            assert made == {version: (move.type, move.tile) for version, move in moves.items()}


def test_two_seeking_bots_meet_and_are_rated(start_bot, bot, service):
    rival = Caller.at(service.url).sign_up(bot=True)
    options = ("--seek", "--matches", "1", "--seek-seconds", "60")
    with start_bot(bot, *options) as one, start_bot(rival, *options) as other:
        for account in (bot, rival):
            eventually(lambda account=account: account.read("me/")["ratings"]["duel"], 60, 0.2)
        assert "ERROR" not in one.log + other.log
        assert (one.stop(), other.stop()) == (0, 0)
    assert bot.read("me/inbox/")["waiting"] == rival.read("me/inbox/")["waiting"] == []


def test_a_lone_bot_plays_a_tournament_and_the_computer(start_bot, bot, person):
    def organise(**terms):
        terms |= {"name": "Open", "cpus": ["easy"], "rules": QUICK, "rounds": 1}
        return f"tournaments/{person.post('tournaments/', terms).json()['id']}/"

    for_people, for_bots = organise(), organise(bots=True)
    options = ("--seek", "--seek-seconds", "0.1", "--level", "hard", "--tournaments")
    with start_bot(bot, *options, "--from", person.username.upper()) as running:
        eventually(lambda: bot.read(for_bots)["you"])
        person.post(f"{for_bots}start/")
        eventually(lambda: bot.read("me/")["ratings"]["cpu"], pause=0.2)
        eventually(lambda: bot.read(for_bots)["status"] == "finished", pause=0.2)
        running.send(signal.SIGINT)
        assert running.popen.wait(30) == 0
    assert bot.read(for_people)["you"] is None
    inbox = bot.read("me/inbox/")
    assert (inbox["running"], inbox["waiting"]) == (0, [])
    assert {match["result"]["reason"] for match in inbox["finished"]} == {"target"}


def test_filters_the_limit_and_an_unruly_function(start_bot, bot, person, service):
    stranger = Caller.at(service.url).guest()
    unwanted = [invite(stranger, bot, rules=QUICK), invite(stranger, bot, turn_seconds=5)]
    earlier, later = invite(person, bot), invite(person, bot)
    options = ("--preset", "standard", "--min-turn-seconds", "10", "--matches", "1")
    with start_bot(bot, *options, "--think-seconds", "1", source=UNRULY) as running:
        eventually(lambda: running.log.count("Declined") == 2 and "Playing" in running.log)
        assert {stranger.see(one)["result"]["cancel_reason"] for one in unwanted} == {"declined"}
        assert person.see(later)["status"] == "waiting"

        assert (
            Client(service.url, person.token).play(earlier["id"], first).result.reason == "target"
        )
        eventually(lambda: person.see(later)["status"] == "active")
        for cause in ("KeyError: 'no idea'", "illegal move", "too slow", "ended its process"):
            assert cause in running.log


def test_a_function_that_cannot_be_imported_stops_the_bot_at_once(start_bot, bot):
    with start_bot(bot, source="import nothing_of_the_kind") as running:
        assert running.popen.wait(30) == 1
        assert running.log.startswith("mybot:choose cannot be imported")
        assert "nothing_of_the_kind" in running.log
