"""What every route shares."""

import re

import pytest

from games.history.api import standings
from harness.callers import Caller, ok, refused
from harness.routes import routes
from harness.scenes import NO_SUCH_ID, OPEN, practice, won_by
from tests.games.database import undone_afterwards


def filled_in(path):
    return re.sub("{.*?}", "Ada", re.sub(r"{\w+_id}", NO_SUCH_ID, path.replace("{seq}", "1")))


ROUTES = [
    (method, filled_in(path).removeprefix("/api/v1/"))
    for method, path, _ in routes()
    if path.startswith("/api/v1/") and path != "/api/v1/"
]


def test_a_wrong_token_is_a_401_everywhere(anyone):
    impostor = Caller(anyone.http, "bgn_wrong")

    for method, path in [*ROUTES, ("GET", ""), ("GET", "nowhere/"), ("PUT", "matches/")]:
        response = impostor.request(method, path)
        refused(response, 401, "unauthenticated")
        assert response.headers["WWW-Authenticate"] == "Bearer"


def test_only_public_reads_and_getting_a_token_need_none(anyone, ada):
    ways_in = ("players/", "guests/", "tokens/", "email-confirmations/", "password-resets/")
    ways_in += ("mailed-links/",)
    for method, path in ROUTES:
        is_own = path.startswith(("me/", "tokens/", "puzzles/", "apps/")) or path.endswith(
            ("hint/", "remarks/")
        )
        is_way_in = method == "POST" and path.removesuffix("confirm/") in ways_in
        needs_token = not is_way_in and (is_own or method != "GET")
        assert (anyone.request(method, path).status_code == 401) == needs_token, (method, path)


def test_the_authorization_header(anyone, ada):
    response = anyone.get("me/", {"Authorization": f"bearer  {ada.token}"})

    assert ok(response) == ada.player
    assert "Set-Cookie" not in response.headers
    for header in ("Bearer", ada.token, f"Token {ada.token}"):
        refused(anyone.get("matches/", {"Authorization": header}), 401, "unauthenticated")


def test_the_trailing_slash_is_optional_with_no_redirect(ada):
    for method, path in ROUTES:
        with undone_afterwards():
            status = ada.request(method, path).status_code
        with undone_afterwards():
            assert ada.request(method, path[:-1]).status_code == status, (method, path)
        assert status // 100 in (2, 4)


@pytest.mark.parametrize("accept", ["text/html", "text/event-stream", "application/xml", "junk"])
def test_answers_are_json_whatever_is_asked_for(anyone, accept):
    response = anyone.get("matches/", {"Accept": accept})

    assert response.headers["Content-Type"] == "application/json"
    assert ok(response) == {"results": [], "next": None}


@pytest.mark.parametrize("label", ["application/x-www-form-urlencoded", "text/plain", ""])
def test_a_body_is_json_whatever_it_is_labelled(ada, label):
    body = '\ufeff{"visibility": " Unlisted"}'.encode()

    match = ok(ada.post("matches/", content=body, headers={"Content-Type": label}), 201)

    assert match["visibility"] == "unlisted"


def test_the_frameworks_own_errors_are_problems(anyone, ada, monkeypatch):
    for path in ("nowhere/", "matches/not-an-id/", "http://testserver/api/v2/"):
        refused(anyone.get(path), 404, "not_found")
    wrong_method = anyone.request("PUT", "matches/")
    refused(wrong_method, 405, "method_not_allowed")
    assert wrong_method.headers["Allow"] == "GET, HEAD, POST"

    monkeypatch.setattr(standings, "totals_of", lambda *_: {}["a secret"])
    assert "secret" not in str(refused(anyone.get("players/Ada/stats/"), 500, "server_error"))


def test_a_page_has_25_by_default_and_100_at_most(ada):
    for _ in range(101):
        ada.create(opponents=[OPEN])

    assert len(ada.read("matches/")["results"]) == 25
    page = ada.read("matches/", limit=1000)
    last = ada.read(page["next"])
    assert (len(page["results"]), len(last["results"]), last["next"]) == (100, 1, None)


def test_an_etag_covers_the_whole_answer(anyone, ada, bo):
    def etag(caller, match, **params):
        return caller.get(f"matches/{match['id']}/", **params).headers["ETag"]

    match = won_by(ada, bo, rated=False)
    tags = [etag(ada, match), etag(bo, match), etag(anyone, match), etag(ada, match, after=0)]
    ok(bo.send(match, "rematch"), 201)

    assert ada.see(match)["version"] == match["version"]
    assert len({*tags, etag(ada, match)}) == 5


def test_a_known_etag_gets_304_until_the_match_changes(ada):
    match = practice(ada)
    path = f"matches/{match['id']}/"
    etag = ada.get(path).headers["ETag"]

    for sent in (etag, f"W/{etag}", f'"other", {etag}'):
        unchanged = ada.get(path, {"If-None-Match": sent})
        assert (ok(unchanged, 304), unchanged.headers["ETag"]) == (None, etag)
    ada.do(match, "resign")
    assert ok(ada.get(path, {"If-None-Match": etag}))["status"] == "finished"
