"""What only a real server shows: chunks, raw bytes, odd headers and memory."""

import contextlib
import http.client

import httpx
import psutil
import pytest

from bergen_core.api.parsers import MAX_BODY_BYTES
from harness.callers import Caller, ok, refused
from harness.raw import connect

MEGABYTE = 1024 * 1024


@pytest.fixture(scope="module")
def guest(service):
    anyone = Caller.at(service.url)
    yield anyone.guest()
    anyone.http.close()


def send_raw(service, request):
    """For bytes that httpx would escape or refuse."""
    with connect(service) as connection:
        connection.sendall(request)
        response = http.client.HTTPResponse(connection)
        response.begin()
        return httpx.Response(
            response.status, headers=response.getheaders(), content=response.read()
        )


@pytest.mark.parametrize(
    "content_type",
    [
        "application/x-www-form-urlencoded",
        "multipart/form-data",
        "text/plain; charset=ISO-8859-1",
        "application/json; charset=utf-16",
        "application/json; charset=idna",
        "application/json; name*=no-such-charset''%41",
        ";;=",
    ],
)
def test_a_body_is_json_whatever_its_label(guest, content_type):
    headers = {"Content-Type": content_type}
    response = guest.post("matches/?a=b", content='{"rules": {"target": 7}}', headers=headers)
    assert ok(response, 201)["rules"]["target"] == 7


def test_a_chunked_body_split_inside_its_characters(guest):
    chunks = (bytes([byte]) for byte in '{"rules": {"target": 7}}'.encode("utf-16"))
    assert ok(guest.post("matches/", content=chunks), 201)["rules"]["target"] == 7


def test_a_chunked_body_is_refused_just_past_the_limit(guest):
    ok(guest.post("matches/", content=iter([b"{}", b" " * (MAX_BODY_BYTES - 2)])), 201)
    response = guest.post("matches/", content=iter([b"{} ", b" " * (MAX_BODY_BYTES - 2)]))
    refused(response, 413, "too_large")


@pytest.mark.parametrize(
    "unfinished",
    [
        b"Content-Length: 1000000000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\nffffffff\r\n" + b" " * (MAX_BODY_BYTES + 1),
    ],
    ids=["declared", "chunked"],
)
def test_an_oversized_body_is_refused_without_waiting_for_its_end(service, unfinished):
    response = send_raw(service, b"POST /api/v1/guests/ HTTP/1.1\r\nHost: x\r\n" + unfinished)
    refused(response, 413, "too_large")


@pytest.mark.parametrize(
    "start",
    [
        b"POST /api/v1/guests/ HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000000000\r\n\r\n",
        b"POST /api/v1/guests/ HTTP/1.1\r\nHost: x\r\n"
        b"Transfer-Encoding: chunked\r\n\r\nffffffff\r\n",
        b"GET /api/v1/ HTTP/1.1\r\nX-Long: ",
        b"GET /api/v1/?",
    ],
    ids=["declared body", "chunked body", "header", "query"],
)
def test_a_flood_of_bytes_is_not_kept(service, guest, start):
    server = psutil.Process(service.popen.pid)
    before = server.memory_info().rss
    with connect(service) as connection:
        # The server may hang up instead of reading on.
        with contextlib.suppress(ConnectionError):
            connection.sendall(start)
            for _ in range(80):
                connection.sendall(b"x" * MEGABYTE)
        assert server.memory_info().rss - before < 40 * MEGABYTE
    guest.read("me/")


@pytest.mark.parametrize(
    "request_bytes",
    [
        b"GET /api/v1/\0 HTTP/1.1\r\nHost: x\r\n\r\n",
        b"GET /api/v1/ HTTP/1.1\r\nHost: x\r\nIdempotency-Key: a\0b\r\n\r\n",
        b"POST /api/v1/guests/ HTTP/1.1\r\nHost: x\r\nContent-Length: -1\r\n\r\n",
        b"POST /api/v1/guests/ HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % 10**30,
        b"GET /api/v1/ HTTP/1.1\r\nHost: not a host\r\n\r\n",
    ],
    ids=["NUL in the path", "NUL in a header", "negative length", "huge length", "wrong host"],
)
def test_broken_http_is_a_problem_like_any_other(service, request_bytes):
    refused(send_raw(service, request_bytes), 400, "invalid")


def test_a_name_that_curl_leaves_unescaped_is_understood(service, guest):
    player = guest.sign_up("Åsbjørg")
    match = player.create()
    response = send_raw(service, "GET /api/v1/matches/?player=åsbjørg HTTP/1.0\r\n\r\n".encode())
    assert [listed["id"] for listed in ok(response)["results"]] == [match["id"]]


@pytest.mark.parametrize("path", ["%00", "static/%00", "docs/%ED%A0%80", "api/v1/players/%FF%00/"])
def test_an_impossible_path_is_not_found(service, guest, path):
    refused(guest.get(f"{service.url}/{path}"), 404, "not_found")


@pytest.mark.parametrize("value", [b"\xed\xa0\x80", b"NaN", b"-1", b"9" * 5000], ids=range(4))
def test_headers_with_impossible_values(guest, value):
    match = guest.create()
    path = f"matches/{match['id']}/"
    refused(guest.get("me/", {"Authorization": b"Bearer " + value}), 401, "unauthenticated")
    refused(guest.get(f"{path}stream/", {"Last-Event-ID": value}), 400, "invalid")
    harmless = ("Accept", "If-None-Match", "Origin", "Cookie", "X-Request-ID", "X-Forwarded-For")
    assert ok(guest.get(path, dict.fromkeys(harmless, value)))["id"] == match["id"]


def test_an_idempotency_key_may_hold_any_bytes_but_not_too_many(guest):
    def create(key):
        return guest.post("matches/", headers={"Idempotency-Key": key})

    assert ok(create(b"\xed\xa0\x80"), 201)["id"] == ok(create(b"\xed\xa0\x80"), 201)["id"]
    for key in ("", "k" * 201):
        assert list(refused(create(key), 400, "invalid")["errors"]) == ["Idempotency-Key"]
