"""Logs, metrics and health checks, on a service in which some matches are damaged."""

import json
import re

import httpx
import pytest

from harness.callers import PASSWORD, Caller, ok, play_out, refused
from harness.processes import Service, eventually
from harness.scraping import METRICS_TOKEN, scrape
from harness.tampering import LONG_AGO, alter

SHORT = {"preset": "short"}
# The error that this causes quotes the text, which stands for any hidden tile.
DAMAGE = "snapshot = json_set(snapshot, '$.state.boneyard', json_array('6-6 and 5-5'))"


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("watched"), BERGEN_METRICS_TOKEN=METRICS_TOKEN) as running:
        yield running


@pytest.fixture
def player(watched):
    return Caller.at(watched.url).sign_up()


def logged(service, **wanted):
    greeting, _, rest = service.log.partition("bergen.sqlite3\n")
    lines = greeting.partition("Bergen is running")[0] + rest[: rest.rfind("\n") + 1]
    entries = [json.loads(line) for line in lines.splitlines()]
    return [entry for entry in entries if wanted.items() <= entry.items()]


def test_each_request_is_logged_under_the_id_that_its_answer_carries(watched, player):
    made = player.get("me/", _token=player.token).headers["X-Request-ID"]
    (entry,) = eventually(lambda: logged(watched, request_id=made))
    assert (entry["method"], entry["path"], entry["status"]) == ("GET", "/api/v1/me/", 200)
    player.get("me/", headers={"X-Request-ID": "from-the-proxy"})
    assert eventually(lambda: logged(watched, request_id="from-the-proxy"))
    assert player.token not in watched.log
    assert PASSWORD not in watched.log


def test_matches_whose_tasks_always_fail_hold_up_no_other_and_leak_nothing(watched, player):
    other = player.sign_up()
    cpu_owed, timeout_owed, sound = player.create(), player.invite(other), player.invite(other)
    cpus_turn = f"turn = 1, due_at = {LONG_AGO}, waiting_since = {LONG_AGO}"
    seeds = [
        alter(watched, cpu_owed, f"{DAMAGE}, {cpus_turn}"),
        alter(watched, timeout_owed, f"{DAMAGE}, deadline = {LONG_AGO}"),
    ]
    eventually(lambda: logged(watched, message="a task failed", task="cpu_turn"))
    eventually(lambda: len(logged(watched, match_id=timeout_owed["id"])) > 1)

    alter(watched, sound, "deadline = '2021-01-01 00:00:00'")
    eventually(lambda: player.see(sound)["seats"][sound["turn"]]["forfeit"] == "timeout")
    play_out(player.create(rules=SHORT), [player, None])
    eventually(lambda: player.read("me/")["ratings"]["cpu"])
    overdue = scrape(watched)
    assert overdue['bergen_overdue_work{kind="cpu_turn"}'] == 1
    assert overdue['bergen_overdue_work{kind="timeout"}'] == 1

    failed = player.get(f"matches/{cpu_owed['id']}/")
    refused(failed, 500, "server_error")
    (entry,) = logged(
        watched, message="a request failed", request_id=failed.headers["X-Request-ID"]
    )
    assert entry["traceback"]
    assert not re.search(r"(?<![\w-])[0-6]-[0-6](?![\w-])", watched.log)
    assert not any(secret in watched.log for secret in (*seeds, player.token, other.token))


def test_a_download_that_fails_part_way_is_cut_off_and_logged_as_failed(watched, player):
    match = player.invite(player.guest(), visibility="unlisted")
    player.do(match, "resign")
    alter(watched, match, "options = '{}'")

    with pytest.raises(httpx.RemoteProtocolError):
        player.get(f"players/{player.username}/records/", {"X-Request-ID": "the-download"})

    (entry,) = eventually(lambda: logged(watched, request_id="the-download", message="request"))
    assert entry["status"] == 500


def test_metrics_need_the_secret(watched, player, service):
    page = f"{watched.url}/metrics"
    for caller in (Caller(player.http), player, Caller(player.http, METRICS_TOKEN + "x")):
        refused(caller.get(page), 401, "unauthenticated")
    refused(Caller(player.http, METRICS_TOKEN).get(f"{service.url}/metrics"), 404, "not_found")


def test_playing_moves_the_metrics(watched, player):
    before = scrape(watched)
    match = play_out(player.create(rules=SHORT), [player, None])
    seats = [move["seat"] for move in player.see(match, "record/")["moves"]]
    grown = scrape(watched) - before
    route = 'method="POST",route="api/v1/matches/<id:match_id>/moves/",status="200"'
    assert grown[f"bergen_requests_total{{{route}}}"] == seats.count(0)
    assert grown["bergen_request_seconds_count"] > seats.count(0)
    assert grown['bergen_moves_total{actor="person"}'] == seats.count(0)
    eventually(
        lambda: (scrape(watched) - before)['bergen_moves_total{actor="cpu"}'] == seats.count(1)
    )
    delays = scrape(watched) - before
    # A draw is saved with the play or the pass that it leads to.
    events = player.see(match, "events/")["results"]
    replies = [one for one in events if one["type"] in ("played", "passed") and one["seat"] == 1]
    assert delays["bergen_cpu_turn_delay_seconds_count"] == len(replies)
    assert delays["bergen_cpu_turn_delay_seconds_sum"] > 0

    ok(player.post("records/", player.see(match, "record/")), 201)
    moves = [name for name in scrape(watched) if name.startswith("bergen_moves_total")]
    assert 'bergen_moves_total{actor="cpu"}' in moves
    assert 'bergen_moves_total{actor="house"}' not in moves


def test_a_well_service_says_so(watched, player):
    anyone = Caller(player.http)
    assert ok(anyone.get(f"{watched.url}/healthz")) == {"status": "ok"}
    well = dict.fromkeys(("status", "database", "broker", "workers"), "ok")
    assert eventually(lambda: anyone.read(f"{watched.url}/readyz") == well)
