"""One caller's flood, or a stuck database, must not keep anyone else waiting.

Routes that block until a test lets them go stand in for slow work, so nothing here is timed.
"""

import contextlib
import json
import select
from datetime import timedelta

import psutil
import psycopg
import pytest

from benchmarks.floods.long_matches import database_of, pile_up
from bergen_core.realtime.dispatcher import MOST_QUEUED_HEAVY
from games.history.services.feed import MOST_PAGE_EVENTS
from harness.callers import PASSWORD, Caller, ok
from harness.processes import ROOT, Service, eventually
from harness.raw import begin, connect, exchange, finish
from harness.scraping import METRICS_TOKEN, scrape

MEGABYTE = 1024 * 1024
PROBED = {"DJANGO_SETTINGS_MODULE": "tests.full.live.probe_settings", "PYTHONPATH": str(ROOT)}


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    env = {"BERGEN_RATE_LIMITS": "on", "BERGEN_METRICS_TOKEN": METRICS_TOKEN, **PROBED}
    with Service(tmp_path_factory.mktemp("probed"), **env) as running:
        yield running


@pytest.fixture
def anyone(probed):
    caller = Caller.at(probed.url)
    ok(caller.post("probe/close/"))
    yield caller
    ok(caller.post("probe/open/"))


def known_guest(anyone):
    guest = anyone.guest()
    guest.read("me/")
    return guest


def begun(anyone):
    """The labels of the probes that have been given a thread, in order."""
    return anyone.read("probe/begun/")


def pulses_in(session):
    return dict(session.execute("SELECT part, at FROM games_pulse").fetchall())


def assert_a_table_plays(ada, bo):
    match = ada.invite(bo)
    mover = [ada, bo][match["turn"]]
    mover.do(match, "moves", mover.see(match)["you"]["legal_moves"][0])


def test_a_caller_takes_at_most_half_of_the_threads(probed, anyone):
    flooder, ada, bo = [known_guest(anyone) for _ in range(3)]
    flood = [begin(probed, "GET /api/v1/probe/plain/x/", token=flooder.token) for _ in range(20)]
    eventually(lambda: len(begun(anyone)) == 2)

    assert_a_table_plays(ada, bo)
    assert len(begun(anyone)) == 2
    anyone.post("probe/open/")
    assert {finish(connection).status for connection in flood} == {200}


def test_made_up_tokens_get_no_more_threads_than_one_would(probed, anyone):
    ada, bo = known_guest(anyone), known_guest(anyone)
    flood = [begin(probed, "GET /api/v1/probe/plain/x/", token=f"t{n}") for n in range(20)]
    eventually(lambda: len(begun(anyone)) == 2)

    assert_a_table_plays(ada, bo)
    assert len(begun(anyone)) == 2
    for connection in flood:
        connection.close()


def test_heavy_work_holds_up_no_move_and_is_dropped_when_abandoned(probed, anyone):
    ada, bo, *flooders = [known_guest(anyone) for _ in range(7)]
    hung_up = 'bergen_requests_total{method="GET",route="api/v1/probe/heavy/<label>/",status="499"}'
    before = scrape(probed)[hung_up]
    flood = [begin(probed, "GET /api/v1/probe/heavy/x/", token=who.token) for who in flooders * 6]
    eventually(lambda: begun(anyone))

    assert_a_table_plays(ada, bo)
    for check in ("healthz", "readyz"):
        ok(anyone.get(f"{probed.url}/{check}"))
    for connection in flood:
        connection.close()
    eventually(lambda: scrape(probed)[hung_up] == before + len(flood))
    anyone.post("probe/open/")
    flooders[0].read("probe/heavy/last/")
    assert begun(anyone) == ["x", "last"]


def test_a_read_that_proved_slow_is_heavy_the_next_time(anyone):
    ada, bo = known_guest(anyone), known_guest(anyone)
    anyone.post("probe/open/")
    assert ada.read("probe/plain/x/", burn=0.1)["lane"] == "play"
    assert bo.read("probe/plain/x/")["lane"] == "play"
    # A write to the same route is not held back, and does not clear the mark.
    assert ok(ada.post("probe/plain/x/"))["lane"] == "play"
    assert [ada.read("probe/plain/x/")["lane"] for _ in range(2)] == ["heavy", "play"]


def test_too_many_logins_at_once_are_told_to_come_back(probed, anyone):
    ada = anyone.sign_up()
    blocker = begin(probed, "GET /api/v1/probe/heavy/x/", token=known_guest(anyone).token)
    eventually(lambda: begun(anyone))
    body = b'{"username": "%b", "password": "%b"}' % (ada.username.encode(), PASSWORD.encode())
    headers = (f"Content-Length: {len(body)}", "Origin: https://app.example")
    logins = [
        begin(probed, "POST /api/v1/tokens/", *headers, body=body)
        for _ in range(MOST_QUEUED_HEAVY + 1)
    ]

    (answered,), _, _ = select.select(logins, [], [], 30)
    refusal = finish(answered)
    assert refusal.status == 429
    assert {"retry-after", "access-control-allow-origin"} <= dict(refusal.headers).keys()
    for connection in (blocker, *logins):
        connection.close()


def test_polls_that_differ_only_in_their_wait_share_one_answer(probed, anyone):
    ada, bo = known_guest(anyone), known_guest(anyone)
    known = f"If-None-Match: {ada.get('me/inbox/').headers['ETag']}"
    eventually(lambda: scrape(probed)["bergen_waiting_clients"] == 0)
    polls = [
        begin(probed, f"GET /api/v1/me/inbox/?wait={60 - n}", known, token=ada.token)
        for n in range(10)
    ]
    eventually(lambda: scrape(probed)["bergen_waiting_clients"] == len(polls))

    bo.create(opponents=[{"kind": "invite", "username": ada.username}])
    answers = [finish(poll) for poll in polls]
    assert {answer.status for answer in answers} == {200}
    assert len({dict(answer.headers)["x-requests-started"] for answer in answers}) == 1


def test_half_sent_bodies_are_kept_only_up_to_a_bound(probed, anyone):
    server = psutil.Process(probed.popen.pid)
    before = server.memory_info().rss
    head = b"POST /api/v1/records/ HTTP/1.1\r\nHost: x\r\nContent-Length: 260000\r\n\r\n"
    with contextlib.ExitStack() as connections:
        for _ in range(800):
            with contextlib.suppress(ConnectionError):
                connections.enter_context(connect(probed)).sendall(head + b" " * 250_000)
        ok(anyone.post("guests/", content=b"{}" + b" " * 250_000), 201)
        assert server.memory_info().rss - before < 130 * MEGABYTE


def test_long_matches_are_read_a_few_at_a_time(probed, anyone):
    guest = anyone.guest()
    public = pile_up(probed, guest, 7, public=True)
    events = guest.see({"id": public[0]})["version"]

    page = anyone.read("records/", limit=100)
    assert 0 < len(page["results"]) * events <= MOST_PAGE_EVENTS
    rest = anyone.read(page["next"])["results"]
    assert {record["id"] for record in page["results"] + rest} == set(public)

    guest = anyone.guest()
    pile_up(probed, guest, 2)
    line = f"GET /api/v1/players/{guest.username}/records/?imported=true"
    # Each chunk is a turn on the thread, and is sent after a line with its size.
    chunks = exchange(probed, line, token=guest.token).body.split(b"\r\n")[1:-2:2]
    assert [json.loads(chunk)["format"] for chunk in chunks] == ["bergen-record/1"] * 3


def test_a_guests_long_reviews_and_their_deletion_hold_up_nobody(tmp_path):
    with Service(tmp_path, BERGEN_RATE_LIMITS="on") as service, database_of(service) as database:
        anyone = Caller.at(service.url)
        flooder, leaver, ada = anyone.guest(), anyone.guest(), anyone.sign_up()
        imports = pile_up(service, flooder, 15)
        pile_up(service, leaver, 5)

        def count(rows, *values):
            return database.execute(f"SELECT count(*) FROM {rows}", values).fetchone()[0]

        statuses = [flooder.get(f"matches/{key}/review/").status_code for key in imports]
        assert (statuses[0], statuses[-1]) == (202, 429)
        match = ada.do(ada.create(), "resign")
        ok(leaver.request("DELETE", "me/"), 204)

        def are_others_served():
            # The flooder keeps their share of the queue full.
            for key in imports:
                flooder.get(f"matches/{key}/review/")
            left = count("games_match WHERE importer_id = ?", leaver.player["id"].replace("-", ""))
            return not left and ada.see(match)["seats"][0]["earned"] is not None

        eventually(are_others_served, 120, pause=0.5)
        assert count("games_review WHERE asker = ?", flooder.player["id"])


def test_nobody_loses_on_time_while_their_web_process_has_no_thread(postgres, tmp_path):
    database = postgres.migrated_database()
    with (
        Service(tmp_path, DATABASE_URL=database) as healthy,
        Service(
            tmp_path, "--no-worker", DATABASE_URL=database, BERGEN_THREADS="1", **PROBED
        ) as stuck,
    ):
        ada, bo = [Caller.at(healthy.url).guest() for _ in range(2)]
        with begin(stuck, "GET /api/v1/probe/plain/x/"), psycopg.connect(database) as session:
            session.autocommit = True
            eventually(lambda: begun(Caller.at(stuck.url)))
            eventually(lambda: "stalled" in pulses_in(session))
            match = ada.invite(bo, turn_seconds=5)
            (due,) = session.execute(
                "UPDATE games_match SET deadline = now() RETURNING deadline"
            ).fetchone()
            eventually(lambda: pulses_in(session)["sweep"] > due + timedelta(seconds=4))
            assert ada.see(match)["status"] == "active"

            Caller.at(stuck.url).post("probe/open/")
            eventually(lambda: pulses_in(session)["clocks"] > due)


def test_a_request_must_arrive_in_time_but_may_then_wait(tmp_path):
    beginnings = [
        b"",
        b"GET /api/v1/ HTTP/1.1\r\nHo",
        b"POST /api/v1/guests/ HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{",
    ]
    with Service(tmp_path, BERGEN_READ_SECONDS="1") as service:
        ada = Caller.at(service.url).guest()
        match = ada.create(opponents=[{"kind": "open"}])
        connections = [connect(service) for _ in beginnings]
        for connection, beginning in zip(connections, beginnings, strict=True):
            connection.sendall(beginning)

        line = f"GET /api/v1/matches/{match['id']}/?wait=1.5"
        assert exchange(service, line, token=ada.token).status == 200
        for connection in connections:
            with connection:
                assert connection.recv(1) == b""


def test_with_postgresql_frozen_healthz_answers_and_the_rest_are_refused(postgres, tmp_path):
    with Service(tmp_path, DATABASE_URL=postgres.migrated_database()) as service:
        ada = known_guest(Caller.at(service.url))
        postmaster = psutil.Process(postgres.popen.pid)
        postmaster.suspend()
        frozen = [postmaster, *postmaster.children()]
        try:
            for process in frozen:
                process.suspend()
            stuck = [begin(service, "GET /api/v1/me/", token=ada.token) for _ in range(30)]
            stuck += [begin(service, "GET /api/v1/matches/") for _ in range(30)]
            assert exchange(service, "GET /healthz").status == 200
            assert not select.select(stuck, [], [], 0)[0]
            for answer in map(finish, stuck):
                assert (answer.status, "retry-after" in dict(answer.headers)) == (503, True)
        finally:
            for process in frozen:
                process.resume()
        eventually(lambda: ada.get("me/").is_success)
