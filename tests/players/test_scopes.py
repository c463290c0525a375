"""Every route, with each scope."""

import re

import pytest

from harness.callers import PASSWORD, Caller, ok, refused
from harness.routes import routes
from harness.scenes import NO_SUCH_ID, invited, listed, won_by
from tests.games.database import undone_afterwards

# What each scope adds to those before it, written out so that a wrong declaration is caught.
ANY_TOKEN = r"GET /api/v1/me/$|DELETE /api/v1/tokens/current/"
ACCOUNT = r"(PATCH|DELETE) /api/v1/me/$|(GET|DELETE) /api/v1/tokens/|/apps/|/me/(email|export|conn)"
WAYS_IN = r"POST /api/v1/(players|guests|tokens|password-resets|email-confirmations|mailed-links)/"
PLAY = r"^(POST|PUT|PATCH|DELETE)|/me/|/hint/|/puzzles/|/remarks/"


def needed_by(method, path):
    rules = {ANY_TOKEN: "token", ACCOUNT: "account", WAYS_IN: "anyone", PLAY: "play"}
    return next(
        (need for rule, need in rules.items() if re.search(rule, f"{method} {path}")), "anyone"
    )


def with_scopes(player, *scopes):
    body = {"username": player.username, "password": PASSWORD, "scopes": scopes}
    return Caller(player.http, ok(player.post("tokens/", body), 201)["token"], player.player)


def test_every_route_declares_who_may_call_it():
    declared = {
        (method, path): getattr(handler, "access", None) for method, path, handler in routes()
    }
    assert declared == {route: needed_by(*route) for route in declared}


@pytest.mark.parametrize("scopes", [(), ("history",), ("play",), ("account",)], ids=repr)
def test_a_token_is_refused_exactly_where_it_lacks_the_scope(ada, scopes):
    limited = with_scopes(ada, *scopes)
    for method, path, _ in routes():
        url = "http://testserver" + re.sub("{.*?}", NO_SUCH_ID, path.replace("{seq}", "1"))
        with undone_afterwards():
            response = limited.request(method, url)
        if needed_by(method, path) in ("anyone", "token", *scopes):
            assert response.status_code not in (401, 403), (method, path)
        else:
            refused(response, 403, "insufficient_scope")


def test_a_token_has_every_scope_unless_it_asks_for_fewer(ada):
    with_scopes(ada, " Play", "play")
    assert [token["scopes"] for token in ada.read("tokens/")["results"]] in (
        [["play"], ["history", "play", "account"]],
        [["history", "play", "account"], ["play"]],
    )
    body = {"username": "Ada", "password": PASSWORD, "scopes": ["admin"]}
    assert [*refused(ada.post("tokens/", body), 400, "invalid")["errors"]] == ["scopes.0"]


def test_history_opens_finished_private_matches_and_no_unfinished_one(ada, bo):
    finished = won_by(ada, bo, visibility="private")
    unfinished = [
        ada.invite(bo, visibility="private"),
        bo.create(opponents=[invited(ada)], visibility="private"),
    ]
    historian, stranger = with_scopes(ada, "history"), with_scopes(ada)

    assert historian.see(finished, "replay/") == ada.see(finished, "replay/")
    assert historian.read("players/Ada/stats/")["matches"] == 1
    assert stranger.read("players/Ada/stats/")["matches"] == 0
    refused(stranger.get(f"matches/{finished['id']}/"), 404, "not_found")
    for filters in ({}, {"player": "me"}, {"player": "Bjørn"}, {"opponent": "Bjørn"}):
        assert listed(historian, **filters) == [finished["id"]]
        assert listed(stranger, **filters) == []
    for match in unfinished:
        refused(historian.get(f"matches/{match['id']}/"), 404, "not_found")
        assert with_scopes(ada, "play").see(match) == ada.see(match)


def test_in_a_running_match_history_sees_what_a_spectator_sees(anyone, ada, bo):
    match = ada.invite(bo)
    historian = with_scopes(ada, "history")

    assert ada.see(match)["you"]["tiles"]
    for part, params in [("", {}), ("", {"after": 0}), ("events/", {})]:
        assert historian.see(match, part, **params) == anyone.see(match, part, **params)
    assert historian.read("matches/") == anyone.read("matches/")
