"""Sockets at their limits, and beside what the quick tier cannot start."""

import random
import re
import signal
import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from games import engine
from games.engine.wire import move_json
from games.socket.session import SOCKETS_BY_PLAYER
from harness.callers import PASSWORD, Caller, ok, play_out
from harness.processes import Service, eventually
from harness.scenes import NO_SUCH_ID, invited
from harness.sockets import Line, play_out_on
from tests.games.play.test_hidden_tiles import twin_deals

ALLOWED = "https://app.example"
DEAL_AS_GIVEN = """
from games import engine
from games.lobby.match_settings import SeatOptions
from games.lobby.services import seating
from games.play.services import actions
from players.models import Player
for match_id, deal in {deals}.items():
    actions.shuffle = lambda *_, deal=deal: engine.parse_deal(deal)
    seating.join(SeatOptions(Player.objects.get(pk="{player}")), match_id)
"""


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    env = {"BERGEN_RATE_LIMITS": "on", "BERGEN_CORS_ORIGINS": ALLOWED, "BERGEN_READ_SECONDS": "2"}
    with Service(tmp_path_factory.mktemp("sockets"), **env) as running:
        yield running


@pytest.fixture
def door(guarded):
    return Caller.at(guarded.url)


def test_twin_matches_send_everyone_the_same_bytes(guarded, door):
    ada, bo = door.sign_up(), door.guest()
    login = {"username": ada.username, "password": PASSWORD, "scopes": ["history"]}
    historian = Caller(door.http, ok(door.post("tokens/", login), 201)["token"])
    deals, actions = twin_deals(random.Random(2), engine.new_match())
    twins = [ada.create(opponents=[invited(bo)]) for _ in deals]
    by_id = {twin["id"]: engine.tile_names(tuple(d)) for twin, d in zip(twins, deals, strict=True)}
    guarded.output_of("shell", "-c", DEAL_AS_GIVEN.format(deals=by_id, player=bo.player["id"]))

    def sent_of(twin):
        with ExitStack() as open_:
            lines = [open_.enter_context(Line(one)).hello() for one in (ada, door, historian, bo)]
            for line in lines:
                line.ask("follow", match_id=twin["id"], after=0)
                line.match_when(twin, lambda one: one["events"])
            for seat, move in actions:
                version = [ada, bo][seat].do(twin, "moves", move_json(move))["version"]
                for line in lines:
                    line.match_when(twin, lambda one, at=version: one["version"] == at)
        own = [[t for t in line.texts if twin["id"] in t and '"events":[' in t] for line in lines]
        differing = rf"{twin['id']}|[0-9a-f]{{64}}|\d{{4}}-\d\d-\d\dT[\d:.]+Z"
        return [[re.sub(differing, "", text) for text in texts] for texts in own]

    (*first, rivals_first), (*second, rivals_second) = map(sent_of, twins)

    assert first == second
    assert [len(texts) for texts in first] == [len(actions) + 1] * 3
    assert rivals_first != rivals_second


def test_a_page_needs_an_allowed_origin(guarded, door):
    for origin in (ALLOWED, guarded.url):
        with Line(door, origin=origin).hello():
            pass
    with pytest.raises(InvalidStatus, match="403"):
        Line(door, origin="https://elsewhere.example")


def test_a_player_has_only_so_many_sockets(door):
    person = door.guest()
    with ExitStack() as open_:
        kept = [open_.enter_context(Line(person)).hello() for _ in range(SOCKETS_BY_PLAYER)]
        with Line(person) as extra:
            extra.send("hello", token=person.token)
            assert extra.close_code() == 4429
        match = person.create()
        assert all(line.match_when(match) for line in kept)


def test_messages_count_against_the_tokens_requests(door):
    person = door.guest()
    with Line(person).hello() as line:
        asked = (line.ask("unfollow", match_id=NO_SUCH_ID) for _ in range(5000))
        refusal = next(answer for answer in asked if answer["type"] == "refused")
    assert "requests with one token" in refusal["problem"]["detail"]


def test_quiet_brings_a_ping_but_no_hello_a_close(door):
    person = door.guest()
    with Line(door) as silent, Line(person).hello() as line:
        assert silent.close_code() == 1008
        assert line.next()["type"] == "ping"


def test_a_reader_that_stalls_gets_the_latest_state_with_no_gap(service):
    anyone = Caller.at(service.url)
    ada, bo = anyone.guest(), anyone.guest()
    match = ada.invite(bo, rules={"target": 5})
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", urlsplit(service.url).port))
    with Line(ada, sock=narrow, max_queue=1).hello() as line:
        line.match_when(match)
        # Far more than the buffers on the way can hold.
        for _ in range(6000):
            line.send("follow", match_id=match["id"])
        play_out(match, [ada, bo])
        line.match_when(match, lambda one: one["status"] == "finished")
    assert line.events_of(match) == ada.see(match, "events/", after=match["version"])["results"]


def test_a_match_is_played_under_plain_uvicorn(plain_uvicorn):
    person = Caller.at(plain_uvicorn.url).guest()
    with Line(person).hello() as line:
        assert play_out_on([line, None], person.create(rules={"target": 4}))["result"]


def test_reviews_are_made_in_a_child_and_stopping_closes_all(tmp_path):
    with Service(tmp_path) as service:
        person = Caller.at(service.url).guest()

        def reviewer_after_a_review():
            match = person.do(person.create(), "resign")
            eventually(lambda: person.get(f"matches/{match['id']}/review/").status_code == 200, 60)
            children = psutil.Process(service.popen.pid).children()
            return next(one for one in children if "spawn_main" in " ".join(one.cmdline()))

        reviewer = reviewer_after_a_review()
        with Line(person).hello() as line:
            service.send(signal.SIGTERM)
            assert line.close_code() == 1012
        assert service.popen.wait(30) == 0
        eventually(lambda: not reviewer.is_running() or reviewer.status() == psutil.STATUS_ZOMBIE)
        assert '"level":"error"' not in service.log
