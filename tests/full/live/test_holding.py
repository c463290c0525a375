"""What held connections cost, the limits on them, and whose address counts."""

from contextlib import ExitStack

import psutil
import pytest

from bergen_core.realtime.holder import HELD_BY_TOKEN
from harness.callers import Caller, ok, refused
from harness.processes import Service, eventually
from harness.raw import begin
from harness.scraping import METRICS_TOKEN, scrape
from harness.streams import stream


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    env = {"BERGEN_RATE_LIMITS": "on", "BERGEN_METRICS_TOKEN": METRICS_TOKEN}
    with Service(tmp_path_factory.mktemp("guarded"), **env) as running:
        yield running


def waiting_clients(service):
    return scrape(service)["bergen_waiting_clients"]


def on_turn_against(caller, other):
    match = caller.invite(other)
    while not caller.see(match)["you"]["legal_moves"]:
        other.do(match, "moves", other.see(match)["you"]["legal_moves"][0])
    return caller.see(match)


def test_held_connections_take_no_thread_are_limited_and_are_freed_on_hanging_up(guarded):
    ada = Caller.at(guarded.url).guest()
    match = ada.create(opponents=[{"kind": "open"}])
    running = on_turn_against(ada, Caller.at(guarded.url).guest())
    move = running["you"]["legal_moves"][0]
    paths = [f"matches/{match['id']}/stream/", f"matches/{match['id']}/?wait=60"]
    process = psutil.Process(guarded.popen.pid)
    threads = process.num_threads()
    with ExitStack() as connections:
        for number in range(HELD_BY_TOKEN):
            line = f"GET /api/v1/{paths[number % 2]}"
            connections.enter_context(begin(guarded, line, token=ada.token))
        eventually(lambda: waiting_clients(guarded) == HELD_BY_TOKEN)
        # The embedded workers may still have been starting a few of their own.
        assert process.num_threads() < threads + HELD_BY_TOKEN / 10
        for path in paths:
            refusal = ada.get(path)
            refused(refusal, 429, "rate_limited")
            assert refusal.headers["Retry-After"]
        assert ada.see(match)["status"] == "waiting"
        moved = ada.send(running, "moves", move, params={"wait": 60})
        assert ok(moved)["version"] > move["version"]

    eventually(lambda: waiting_clients(guarded) == 0)
    assert ada.see(match, wait=0.1)["status"] == "waiting"


def test_a_change_whose_notice_is_lost_still_wakes_its_waiters(guarded):
    ada = Caller.at(guarded.url).guest()
    match = ada.create(opponents=[{"kind": "open"}])
    with stream(ada, match, after=match["version"]) as events:
        # Without Redis, another process has no way to tell this one.
        cancel = f"from games.lobby.services.seating import *; call_off(UUID('{match['id']}'))"
        assert guarded.run("shell", "-c", cancel).returncode == 0
        assert [event["reason"] for event in events] == ["cancelled"]


def limit_met_by_guesses(service):
    """What stops failed logins, when each claims to come from another address."""
    anyone, body = Caller.at(service.url), {"username": "nobody", "password": "a wrong guess"}
    for number in range(100):
        answer = anyone.post("tokens/", body, headers={"X-Forwarded-For": f"192.0.2.{number}"})
        if answer.status_code == 429:
            return answer.json()["detail"]
    return ""


def test_a_forwarded_address_counts_only_from_a_trusted_proxy(guarded, tmp_path):
    assert "from new addresses" in limit_met_by_guesses(guarded)
    with Service(tmp_path, BERGEN_RATE_LIMITS="on", BERGEN_TRUSTED_PROXIES="none") as direct:
        assert "from one address" in limit_met_by_guesses(direct)
