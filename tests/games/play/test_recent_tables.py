"""A process keeps the matches that it has saved, which must never show in an answer."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bergen_core.realtime import notices
from bergen_core.realtime.long_poll import POLL_CONTEXT_KEY, PollContext
from games.play.selectors import recent_tables
from harness.callers import PASSWORD, ok, refused
from harness.scenes import move, of_seats, practice
from players.models import Player, Token
from tests.games.database import nothing_changing


def elsewhere(monkeypatch, act):
    """What another process does, this one does not keep."""
    with monkeypatch.context() as patched:
        patched.setattr(recent_tables, "keep", lambda table: None)
        return act()


def test_a_move_does_not_read_the_match_that_was_just_saved(ada, bo):
    match = move(ada, practice(ada, bo), "1-1")

    with CaptureQueriesContext(connection) as queries:
        answer = move(bo, match, "draw")

    assert not [query for query in queries if '"games_seat"' in query["sql"]]
    assert answer == bo.see(match)


@pytest.fixture
def wait(client):
    """A wait for one's turn as the edge asks for it. The answer has a `hold` if it must wait."""

    def ask(player, match, reason="first"):
        path, edge = f"/api/v1/matches/{match['id']}/", {POLL_CONTEXT_KEY: PollContext(reason)}
        return client.get(path, {"wait": 9}, headers=player.headers, **edge)

    return ask


def test_a_wait_begins_without_reading_the_match_that_was_just_saved(ada, bo, wait):
    match = move(ada, practice(ada, bo), "1-1")

    with CaptureQueriesContext(connection) as queries:
        assert wait(ada, match).hold.versions == {f"match:{match['id']}": match["version"]}
        assert not [query for query in queries if "games_seat" in query["sql"]]


def test_a_wait_is_never_answered_from_the_kept_match_alone(ada, bo, wait, monkeypatch):
    match = practice(ada, bo)
    elsewhere(monkeypatch, lambda: bo.do(match, "resign"))

    assert wait(ada, match).json()["status"] == "finished"
    assert wait(bo, match, "woken").json()["status"] == "finished"


def test_a_notice_of_a_later_version_ends_the_keeping(ada, bo, wait, monkeypatch):
    monkeypatch.setattr(notices, "listeners", [recent_tables.forget_outdated])
    match = practice(ada, bo)
    elsewhere(monkeypatch, lambda: move(ada, match, "1-1"))

    assert wait(bo, match).json()["turn"] == 1


def test_a_move_follows_those_that_another_process_saved(ada, bo, monkeypatch):
    match = practice(ada, bo)
    elsewhere(monkeypatch, lambda: move(ada, match, "1-1"))

    assert move(bo, match, "draw")["turn"] == 0


def test_a_move_that_only_the_kept_match_allows_is_refused(ada, bo, monkeypatch):
    match = practice(ada, bo)
    elsewhere(monkeypatch, lambda: bo.do(match, "resign"))

    with nothing_changing():
        refused(ada.send(match, "moves", {"tile": "1-1"}), 409, "match_not_active")


def test_a_new_name_shows_at_the_next_move(ada, bo):
    match = practice(ada, bo)
    ok(bo.request("PATCH", "me/", {"username": "Bodil", "current_password": PASSWORD}))

    assert of_seats(move(ada, match, "1-1"), "username") == ["Ada", "Bodil"]


def test_a_token_is_as_the_database_has_it_even_if_no_notice_came(ada, bo):
    match = move(ada, practice(ada, bo), "1-1")
    ok(bo.get("me/"))

    Token.objects.filter(player__username="Ada").update(scopes=[])
    refused(ada.get("me/inbox/"), 403, "insufficient_scope")
    Player.objects.filter(username="Ada").update(is_active=False)
    refused(ada.get("me/"), 401, "unauthenticated")
    Token.objects.all().delete()
    refused(bo.send(match, "moves", {"type": "draw"}), 401, "unauthenticated")
