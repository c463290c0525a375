"""The service under other servers than `bergen serve`, and with what an operator adds."""

import json

import pytest

from harness.callers import Caller, ok
from harness.processes import Service, eventually, free_port
from harness.raw import exchange
from harness.streams import in_background, stream
from tests.full.live.other_servers import plain_uvicorn_in, runserver_in


@pytest.fixture(scope="module")
def runserver(tmp_path_factory):
    with runserver_in(tmp_path_factory.mktemp("runserver")) as running:
        yield running


def test_plain_uvicorn_holds_waits_and_streams_and_ends_them_on_stopping(tmp_path):
    with plain_uvicorn_in(tmp_path) as server:
        ada, bo = [Caller.at(server.url).guest() for _ in range(2)]
        match = ada.create(opponents=[{"kind": "open"}], visibility="unlisted")
        with stream(ada, match, after=match["version"]) as events:
            waiting = in_background(ada.see, match, after=match["version"], wait=60)
            bo.do(match, "join")
            assert next(events)["type"] == waiting.result(30)["events"][0]["type"] == "seat_taken"
            server.stop()
            assert [event["type"] for event in events] == ["hand_started"]


def test_runserver_answers_waits_at_once_and_serves_the_pages(runserver):
    ada = Caller.at(runserver.url).guest()
    match = ada.create(opponents=[{"kind": "open"}])
    assert ada.see(match, wait=60) == ada.see(match)
    with stream(ada, match) as events:
        assert [event["type"] for event in events] == ["seat_taken"]
    for page in ("/", "/docs/", "/admin/login/", "/healthz", "/readyz", "/api/v1/schema"):
        assert ada.get(runserver.url + page).status_code == 200


def test_runserver_does_not_take_a_chunked_body_for_an_empty_one(runserver):
    answer = exchange(runserver, "POST /api/v1/guests/", "Transfer-Encoding: chunked")
    assert (answer.status, json.loads(answer.body)["code"]) == (400, "invalid")


def test_an_operators_middleware_and_signal_receivers_see_api_requests(plain_uvicorn):
    ada = Caller.at(plain_uvicorn.url).guest()
    answer = ada.post("matches", {"visibility": "unlisted"})
    assert ok(answer, 201)["visibility"] == "unlisted"

    ada.get(f"players/{ada.username}/records/")
    started = int(answer.headers["X-Requests-Started"])
    assert started >= 2

    def only_this_one_is_open():
        headers = ada.get("me/").headers
        return int(headers["X-Requests-Started"]) - int(headers["X-Requests-Finished"]) == 1

    eventually(only_this_one_is_open)


def test_a_second_serve_cannot_listen_while_the_first_is_still_starting(tmp_path):
    unreachable = f"postgres://bergen@127.0.0.1:{free_port()}/bergen"
    first = Service(tmp_path, DATABASE_URL=unreachable)
    try:
        first.start(wait=False)
        eventually(lambda: "waiting for the database" in first.log)
        second = first.run(*first.command[1:])
    finally:
        first.kill()
    assert second.returncode == 1
    assert "Cannot listen" in second.stderr
    assert "Traceback" not in second.stderr
