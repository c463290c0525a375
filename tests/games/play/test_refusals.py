"""The error codes, the order in which a move is checked, and that a refusal changes nothing."""

import pytest

from harness.callers import PASSWORD, ok, refused
from harness.scenes import NO_SUCH_ID, OPEN, deal_of, invited, move, practice
from tests.games.database import nothing_changing


def refuses(caller, match, body, status, code, **options):
    with nothing_changing():
        return refused(caller.send(match, "moves", body, **options), status, code)


def test_a_problem_has_the_standard_members(ada, bo):
    match = practice(ada, bo)
    move(ada, match, "1-1")
    move(bo, match, "draw")

    assert refuses(ada, match, {"type": "draw"}, 422, "must_play") == {
        "type": "/docs/errors#must_play",
        "title": "You must play",
        "status": 422,
        "code": "must_play",
        "detail": "You must play while a tile fits: 1-2 fits on either end.",
    }


def test_each_rule_of_play_has_its_code(ada, bo):
    match = practice(ada, bo)
    refuses(ada, match, {"tile": "5-5"}, 422, "tile_not_held")
    refuses(ada, match, {"tile": "1-2"}, 422, "must_lead")
    refuses(ada, match, {"type": "draw"}, 422, "must_play")
    move(ada, match, "1-1")
    refuses(bo, match, {"tile": "5-5"}, 422, "tile_does_not_fit")
    refuses(bo, match, {"type": "pass"}, 422, "must_draw")
    move(bo, match, "draw")
    refuses(ada, match, {"type": "pass"}, 422, "must_play")
    move(ada, match, "1-2", "right")
    move(bo, match, "draw")
    refuses(bo, match, {"tile": "2-3", "end": "left"}, 422, "tile_does_not_fit")
    move(bo, match, "2-3")
    refuses(ada, match, {"tile": "1-3"}, 422, "end_required")


def test_nobody_draws_from_an_empty_boneyard(anyone, ada, bo, cy):
    deal = deal_of("0-0 0-1 0-2 0-3 0-4 0-5 1-1", "1-2 1-3 1-4 1-5 1-6 2-2 2-3")
    match = practice(ada, bo, cy, anyone.guest(), deal=deal, rules={"tiles_each": 7})
    move(ada, match, "0-0")

    refuses(bo, match, {"type": "draw"}, 422, "boneyard_empty")
    assert move(bo, match, "pass")["turn"] == 2


def test_the_order_in_which_a_move_is_checked(ada, bo, cy):
    used = {"headers": {"Idempotency-Key": "used"}}
    ok(cy.post("matches/", **used), 201)
    waiting = ada.create(opponents=[invited(bo)])
    active = practice(ada, bo)
    wrong = {"tile": "6-6", "end": "left", "version": 1}

    refuses(cy, waiting, wrong | {"end": "up"}, 400, "invalid", **used)
    refuses(cy, waiting, wrong, 422, "idempotency_key_reused", **used)
    refuses(cy, waiting, wrong, 403, "not_seated")
    refuses(ada, waiting, wrong | {"version": 99}, 409, "match_not_active")
    refuses(bo, active, wrong, 409, "stale_version")
    refuses(bo, active, wrong | {"version": active["version"]}, 409, "not_your_turn")
    refuses(ada, active, wrong | {"version": active["version"]}, 422, "tile_not_held")


@pytest.mark.parametrize("key", [{}, {"Idempotency-Key": "k"}], ids=["plain", "with a key"])
def test_no_other_refusal_changes_anything(anyone, ada, bo, cy, key):
    guest = anyone.guest()
    ok(ada.request("PUT", "me/blocks/Cyrus/"), 204)
    kept, rated, running = (
        ada.create(opponents=[one]) for one in (invited(bo), OPEN, {"kind": "cpu"})
    )
    for caller in (ada, cy):
        caller.read("me/next-commitment/")
    kept, rated, running = (f"matches/{match['id']}" for match in (kept, rated, running))
    rename = {"username": "ada", "password": "another good one", "current_password": PASSWORD}
    refusals = [
        (ada, "POST", "matches/", b"{", 400, "malformed_json"),
        (ada, "POST", "matches/", {"rated": True, "turn_seconds": None}, 400, "invalid"),
        (ada, "DELETE", "me/", {"current_password": "wrong"}, 400, "invalid"),
        (anyone, "POST", "matches/", None, 401, "unauthenticated"),
        (anyone, "POST", "tokens/", {"username": "Ada", "password": "x"}, 401, "bad_credentials"),
        (bo, "POST", f"{running}/resign/", None, 403, "not_seated"),
        (guest, "POST", f"{rated}/join/", None, 403, "account_required"),
        (cy, "POST", f"{rated}/join/", None, 403, "blocked"),
        (cy, "POST", "matches/", {"opponents": [invited(ada)]}, 403, "blocked"),
        (ada, "GET", f"{running}/hint/", None, 403, "hints_not_allowed"),
        (ada, "POST", f"matches/{NO_SUCH_ID}/join/", None, 404, "not_found"),
        (ada, "PUT", f"{running}/", None, 405, "method_not_allowed"),
        (ada, "DELETE", f"{running}/", None, 409, "not_an_import"),
        (bo, "PATCH", "me/", rename, 409, "username_taken"),
        (guest, "POST", f"{kept}/join/", None, 409, "no_free_seat"),
        (ada, "POST", f"{running}/leave/", None, 409, "match_not_waiting"),
        (ada, "POST", f"{kept}/resign/", None, 409, "match_not_active"),
        (ada, "GET", f"{running}/review/", None, 409, "match_not_finished"),
        (ada, "POST", "matches/", b" " * (256 * 1024 + 1), 413, "too_large"),
        (ada, "POST", "records/", {"format": "chess"}, 422, "invalid_record"),
    ]
    with nothing_changing():
        for caller, method, path, body, status, code in refusals:
            sent = {"content" if isinstance(body, bytes) else "json": body}
            problem = refused(caller.request(method, path, headers=key, **sent), status, code)
            assert problem["type"] == f"/docs/errors#{code}"
            assert problem["detail"]
