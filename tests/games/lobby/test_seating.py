"""Joining and leaving."""

import pytest

from harness.callers import ok, refused
from harness.scenes import OPEN, event_types, invited, listed, of_seats
from tests.games.database import nothing_changing


def test_a_caller_takes_their_invited_seat_or_else_the_first_open_one(anyone, ada, bo, cy):
    match = ada.create(opponents=[OPEN, invited(bo), OPEN])

    joined = [caller.do(match, "join") for caller in (bo, cy, anyone.sign_up())]

    assert [seen["you"]["seat"] for seen in joined] == [2, 1, 3]
    assert [seen["status"] for seen in joined] == ["waiting", "waiting", "active"]
    assert of_seats(joined[-1], "tile_count") == [5] * 4


def test_joining_again_changes_nothing(ada, bo):
    match = ada.create(opponents=[OPEN, OPEN])
    first = bo.do(match, "join", {"entropy": "one"})

    with nothing_changing():
        assert bo.do(match, "join", {"entropy": "two", "auto_draw": True}) == first


def test_a_guest_may_join_by_link_but_not_a_rated_match(anyone, ada):
    guest = anyone.guest()

    refused(guest.send(ada.create(opponents=[OPEN]), "join"), 403, "account_required")
    unlisted = ada.create(opponents=[OPEN], visibility="unlisted")
    assert guest.do(unlisted, "join")["status"] == "active"


def test_leaving_opens_the_seat_again_with_nothing_left_in_it(ada, bo, cy):
    match = ada.create(opponents=[OPEN, OPEN])
    bo.do(match, "join", {"entropy": "mine", "auto_draw": True})

    left = bo.do(match, "leave")

    assert (left["status"], left["you"], left["fairness"]["entropy"]) == ("waiting", None, ",,")
    assert left["seats"] == match["seats"]
    assert event_types(bo, match)[-1] == "seat_left"
    assert listed(bo, player="me") == []
    you = cy.do(match, "join")["you"]
    assert (you["seat"], you["auto_draw"]) == (1, False)


@pytest.mark.parametrize("leaver", ["creator", "invited", "invited and seated"])
def test_the_creator_or_an_invited_player_leaving_cancels(ada, bo, cy, leaver):
    match = ada.create(opponents=[invited(bo), OPEN])
    if leaver == "invited and seated":
        bo.do(match, "join")

    match = (ada if leaver == "creator" else bo).do(match, "leave")

    assert (match["status"], match["deadline"]) == ("cancelled", None)
    result = match["result"]
    assert (result["reason"], result["winner"], result["places"]) == ("cancelled", None, None)
    assert match["finished_at"] == result["at"]
    assert ada.read("players/Ada/stats/")["matches"] == 0
    refused(cy.send(match, "join"), 409, "match_not_waiting")


def test_a_blocked_player_cannot_invite_or_sit_down_until_unblocked(ada, bo, cy):
    table = cy.create(opponents=[OPEN, OPEN])
    ada.do(table, "join")
    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)

    refused(bo.post("matches/", {"opponents": [invited(cy), invited(ada)]}), 403, "blocked")
    refused(bo.send(table, "join"), 403, "blocked")

    ok(ada.request("DELETE", "me/blocks/Bjørn/"), 204)
    assert bo.do(table, "join")["status"] == "active"


def test_the_invited_keep_out_whom_they_block_and_no_latecomer_keeps_them_out(anyone, ada, bo, cy):
    table, unwelcome = ada.create(opponents=[invited(bo), OPEN]), anyone.sign_up("Dag")
    ok(bo.request("PUT", "me/blocks/Dag/"), 204)
    ok(cy.request("PUT", "me/blocks/Bjørn/"), 204)

    refused(unwelcome.send(table, "join"), 403, "blocked")
    cy.do(table, "join")
    assert bo.do(table, "join")["status"] == "active"
