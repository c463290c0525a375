"""How many matches and invitations one player may have."""

import pytest

from harness.callers import ok, refused
from harness.scenes import OPEN, invited, won_by
from tests.games.database import nothing_changing


@pytest.fixture
def limited(settings, monkeypatch):
    """Ask for this after the players, whose sign-ups would otherwise be counted."""
    settings.RATE_LIMITS = True
    monkeypatch.setattr("games.lobby.limits.MOST_UNFINISHED_MATCHES", 5)


def test_the_stated_limits(anyone):
    limits = anyone.read("rules/")["limits"]

    assert (limits["unfinished_matches"], limits["invitations_to_one_player"]) == (200, 3)
    assert (limits["body_bytes"], limits["nesting"]) == (256 * 1024, 20)


def test_no_call_seats_a_player_in_too_many_unfinished_matches(ada, bo, limited):
    finished, invitation = won_by(ada, bo), bo.create(opponents=[invited(ada)])
    own = [ada.create() for _ in range(4)] + [ada.create(opponents=[OPEN])]

    with nothing_changing():
        for response in (
            ada.post("matches/"),
            ada.post("matches/quick/"),
            ada.send(invitation, "join"),
            ada.send(finished, "rematch"),
        ):
            refused(response, 409, "too_many_matches")

    ada.do(own[0], "resign")
    assert ada.do(invitation, "join")["status"] == "active"


def test_three_unanswered_invitations_from_one_player_to_another(ada, bo, cy, limited):
    body = {"opponents": [invited(bo)]}
    unanswered = [ada.create(**body) for _ in range(3)]

    refused(ada.post("matches/", body), 409, "too_many_matches")
    ok(cy.post("matches/", body), 201)
    ok(ada.post("matches/", {"opponents": [invited(cy)]}), 201)

    bo.do(unanswered[0], "leave")
    ok(ada.post("matches/", body), 201)


def test_the_operator_can_turn_both_off(ada, bo, limited, settings):
    settings.RATE_LIMITS = False

    for _ in range(6):
        ok(ada.post("matches/", {"opponents": [invited(bo)]}), 201)


def test_only_three_matches_against_the_computer_are_rated_at_once(ada, bo):
    ada.create(rated=False)
    ada.invite(bo)
    held = [ada.create() for _ in range(3)]

    assert all(match["rated"] for match in held)
    assert ada.create()["unrated_reason"] == "unfinished_matches"
    assert (
        "unfinished_matches"
        in refused(ada.post("matches/", {"rated": True}), 400, "invalid")["detail"]
    )
    assert ada.invite(bo)["rated"]

    ada.do(held[0], "resign")
    assert ada.create()["rated"]
    assert ok(ada.send(held[0], "rematch"), 201)["unrated_reason"] == "unfinished_matches"
