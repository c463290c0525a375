"""Each route of a match, for each kind of caller and each visibility."""

import pytest

from harness.callers import refused
from harness.scenes import NO_SUCH_ID, invited, listed, practice
from players.models import Player
from tests.games.database import undone_afterwards

ROLES = ("seat", "opponent", "invited", "spectator", "anonymous")
OUTSIDERS = ("spectator", "anonymous")
NO_TOKEN, NO_SEAT = "unauthenticated", "not_seated"
EARLY, IDLE, FIXED = "match_not_finished", "match_not_active", "match_not_waiting"
NO_HINTS = "hints_not_allowed"

# What each of ROLES gets. The invited player has joined by the time that the match is active.
WAITING = {
    "GET ": [200] * 5,
    "GET events/": [200] * 5,
    "GET picture/": [200] * 5,
    "GET replay/": [EARLY] * 5,
    "GET record/": [EARLY] * 5,
    "GET review/": [EARLY] * 5,
    "GET hint/": [NO_HINTS, NO_HINTS, NO_SEAT, NO_SEAT, NO_TOKEN],
    "POST join/": [200, 200, 200, "no_free_seat", NO_TOKEN],
    "POST leave/": [200, 200, 200, NO_SEAT, NO_TOKEN],
    "POST moves/": [IDLE, IDLE, NO_SEAT, NO_SEAT, NO_TOKEN],
    "POST resign/": [IDLE, IDLE, NO_SEAT, NO_SEAT, NO_TOKEN],
    "POST rematch/": [EARLY, EARLY, NO_SEAT, NO_SEAT, NO_TOKEN],
}
ACTIVE = WAITING | {
    "GET hint/": [NO_HINTS] * 3 + [NO_SEAT, NO_TOKEN],
    "POST join/": [200] * 3 + [FIXED, NO_TOKEN],
    "POST leave/": [FIXED] * 3 + [NO_SEAT, NO_TOKEN],
    "POST moves/": ["stale_version"] * 3 + [NO_SEAT, NO_TOKEN],
    "POST resign/": [200] * 3 + [NO_SEAT, NO_TOKEN],
    "POST rematch/": [EARLY] * 3 + [NO_SEAT, NO_TOKEN],
}
FINISHED = ACTIVE | {
    "GET stream/": [200] * 5,
    "GET replay/": [200] * 5,
    "GET record/": [200] * 5,
    "GET review/": [202] * 5,
    "POST moves/": [IDLE] * 3 + [NO_SEAT, NO_TOKEN],
    "POST resign/": [IDLE] * 3 + [NO_SEAT, NO_TOKEN],
    "POST rematch/": [201] * 3 + [NO_SEAT, NO_TOKEN],
}
CANCELLED = WAITING | {
    "GET stream/": [200] * 5,
    "POST join/": [200, 200, FIXED, FIXED, NO_TOKEN],
    "POST leave/": [FIXED] * 3 + [NO_SEAT, NO_TOKEN],
}
EXPECTED = {"waiting": WAITING, "active": ACTIVE, "finished": FINISHED, "cancelled": CANCELLED}


def call(caller, route, match_id):
    method, part = route.split(" ")
    body = {"type": "draw", "version": 0} if part == "moves/" else None
    with undone_afterwards():
        return caller.request(method, f"matches/{match_id}/{part}", body)


def outcome(response):
    return response.status_code if response.is_success else response.json()["code"]


@pytest.mark.parametrize("status", EXPECTED)
@pytest.mark.parametrize("visibility", ["public", "unlisted", "private"])
def test_who_may_do_what(anyone, ada, bo, cy, work, visibility, status):
    callers = dict(zip(ROLES, [ada, bo, cy, anyone.sign_up(), anyone], strict=True))
    match = ada.create(opponents=[invited(bo), invited(cy)], visibility=visibility)
    bo.do(match, "join")
    if status == "cancelled":
        cy.do(match, "leave")
    elif status != "waiting":
        cy.do(match, "join")
    if status == "finished":
        bo.do(match, "resign")
        cy.do(match, "resign")
        work()

    for route, outcomes in EXPECTED[status].items():
        for role, expected in zip(ROLES, outcomes, strict=True):
            response = call(callers[role], route, match["id"])
            if visibility == "private" and role in OUTSIDERS and expected != NO_TOKEN:
                assert outcome(response) == "not_found", (route, role)
                assert response.text == call(callers[role], route, NO_SUCH_ID).text
            else:
                assert outcome(response) == expected, (route, role)

    seats = {"seat": 0, "opponent": 1, "invited": 2 if status in ("active", "finished") else None}
    for role, caller in callers.items():
        may_list = visibility == "public" or role not in OUTSIDERS
        for filters in ({}, {"player": "Ada"}, {"opponent": "Ada"}, {"status": status}):
            assert listed(caller, **filters) == [match["id"]] * may_list, (role, filters)
        exported = caller.get("players/Ada/records/").text.splitlines()
        assert len(exported) == (may_list and status == "finished")
        if may_list or visibility == "unlisted":
            you = caller.see(match)["you"]
            assert (you and you["seat"]) == seats.get(role)


@pytest.mark.parametrize("ending", ["logging out", "closing the account"])
def test_a_seat_whose_token_has_ended_can_neither_read_nor_move(ada, ending):
    match = practice(ada)
    if ending == "logging out":
        ada.request("DELETE", "tokens/current/")
    else:
        Player.objects.update(is_active=False)

    refused(ada.get(f"matches/{match['id']}/"), 401, "unauthenticated")
    refused(ada.send(match, "moves", match["you"]["legal_moves"][0]), 401, "unauthenticated")
