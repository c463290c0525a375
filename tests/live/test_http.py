"""HTTP as other clients and proxies speak it."""

import json

import pytest

from harness.callers import Caller, play_out
from harness.raw import exchange

PRIVATE = b'{"visibility": "private"}'
UPGRADE = ("Connection: Upgrade, HTTP2-Settings", "Upgrade: h2c", "HTTP2-Settings: AAMAAABk")


@pytest.fixture(scope="module")
def player(server):
    return Caller.at(server.url).sign_up()


@pytest.fixture(scope="module")
def export(player):
    player.do(player.create(), "resign")
    return f"/api/v1/players/{player.username}/records/"


@pytest.mark.parametrize(
    ("framing", "body"),
    [
        (f"Content-Length: {len(PRIVATE)}", PRIVATE),
        ("Transfer-Encoding: chunked", b"%x\r\n%b\r\n0\r\n\r\n" % (len(PRIVATE), PRIVATE)),
    ],
    ids=["declared", "chunked"],
)
def test_an_upgrade_is_ignored_and_the_body_read(server, player, framing, body):
    line = "POST /api/v1/matches/"
    answer = exchange(server, line, *UPGRADE, framing, token=player.token, body=body)
    assert (answer.status, json.loads(answer.body)["visibility"]) == (201, "private")


@pytest.mark.parametrize("line", ["OPTIONS /api/v1/matches/", "GET /api/v1/", "GET /", "HEAD /"])
def test_each_header_is_sent_once(server, line):
    preflight = ("Origin: https://app.example", "Access-Control-Request-Method: POST")
    answer = exchange(server, line, *preflight)
    names = [name for name, _ in answer.headers]
    assert answer.status == 200
    assert {"content-length", "date"} <= set(names)
    assert len(names) == len(set(names))


def test_http_1_0_is_never_sent_chunks(server, player, export):
    answer = exchange(server, f"GET {export}", token=player.token, version="1.0")
    assert "transfer-encoding" not in dict(answer.headers)
    assert json.loads(answer.body)["format"] == "bergen-record/1"


def test_head_gives_a_length_only_where_get_would(server, player, export):
    stream = f"/api/v1/matches/{player.create(opponents=[{'kind': 'open'}])['id']}/stream/"
    for path in (export, stream):
        answer = exchange(server, f"HEAD {path}", token=player.token)
        assert (answer.status, answer.body) == (200, b"")
        assert "content-length" not in dict(answer.headers)
    length = dict(exchange(server, "HEAD /api/v1/rules/").headers)["content-length"]
    assert int(length) == len(exchange(server, "GET /api/v1/rules/").body)


def test_a_match_is_played_against_the_computer(player):
    match = play_out(player.create(rules={"target": 5}), [player, None])
    assert match["status"] == "finished"


def test_a_target_may_be_a_whole_url(server):
    answer = exchange(server, "GET http://localhost:81/api/v1/?_=1")
    assert json.loads(answer.body)["matches"] == "http://localhost:81/api/v1/matches/"


def test_cookies_may_come_in_several_headers(server):
    secret = "a" * 32
    answer = exchange(server, "GET /admin/login/", "Cookie: a=b", f"Cookie: csrftoken={secret}")
    assert dict(answer.headers)["set-cookie"].startswith(f"csrftoken={secret};")
