import pytest

from games.lobby.services import pairing
from harness.callers import ok, refused
from harness.scenes import OPEN, cpu, invited, listed, of_seats
from players.accounts import services as accounts
from players.models import Player


def quick(caller, status, **body):
    return ok(caller.post("matches/quick/", body), status)


def test_the_first_caller_opens_a_table_and_the_second_joins_it(ada, bo):
    opened = quick(ada, 201, entropy="a")
    assert quick(ada, 200) == opened

    joined = quick(bo, 200, entropy="b", auto_draw=True)

    assert (joined["id"], joined["status"]) == (opened["id"], "active")
    assert (joined["pool"], joined["turn_seconds"]) == ("duel", 60)
    assert (joined["rules"]["preset"], joined["fairness"]["entropy"]) == ("standard", "a,b")
    assert joined["you"]["auto_draw"] is True


def test_a_larger_table_fills_one_caller_at_a_time(ada, bo, cy):
    quick(ada, 201, seats=3)
    assert quick(bo, 200, seats=3) == quick(bo, 200, seats=3)

    assert of_seats(quick(cy, 200, seats=3), "username") == ["Ada", "Bjørn", "Cyrus"]


def test_the_oldest_table_is_joined_however_it_was_opened(ada, bo, cy, clock):
    oldest = ada.create(opponents=[OPEN], turn_seconds=60)
    clock.jump(seconds=1)
    bo.create(opponents=[OPEN], turn_seconds=60)

    assert quick(cy, 200)["id"] == oldest["id"]


@pytest.mark.parametrize(
    "settings",
    [
        {"seats": 3},
        {"preset": "short"},
        {"rated": False},
        {"turn_seconds": 61},
        {"turn_seconds": None},
    ],
    ids=str,
)
def test_only_the_same_settings_meet(ada, bo, cy, settings):
    quick(ada, 201)
    other = quick(bo, 201, **settings)

    assert quick(cy, 200, **settings)["id"] == other["id"]


def test_only_public_tables_of_open_seats_are_joined(ada, bo, cy):
    alike = {"turn_seconds": 60, "rated": False}
    ada.create(opponents=[OPEN, OPEN], visibility="unlisted", **alike)
    ada.create(opponents=[OPEN, OPEN], rules={"brake": True}, **alike)
    ada.create(opponents=[OPEN, cpu()], **alike)
    bo.do(ada.create(opponents=[OPEN, invited(bo)], **alike), "join")

    quick(cy, 201, seats=3, **alike)


def test_a_guest_meets_those_who_play_unrated(anyone, ada, bo):
    quick(ada, 201)
    table = quick(anyone.guest(), 201)

    assert table["unrated_reason"] == "guest"
    assert quick(bo, 200, rated=False)["id"] == table["id"]


@pytest.mark.parametrize("guest_is_first", [True, False])
def test_with_guests_meets_a_guest_unrated(anyone, ada, guest_is_first):
    calls = [(anyone.guest(), {}), (ada, {"with_guests": True})]
    (first, its_body), (second, body) = calls if guest_is_first else calls[::-1]
    assert quick(first, 201, **its_body)["rated"] is not guest_is_first

    match = quick(second, 200, **body)

    assert (match["status"], match["pool"], match["unrated_reason"]) == ("active", None, "guest")
    assert of_seats(match, "rating") == [None, None]
    assert listed(ada, player="me", pool="duel") == []


def test_with_guests_prefers_a_rated_table(anyone, ada, bo):
    quick(anyone.guest(), 201)
    rated = quick(bo, 201)

    assert quick(ada, 200, with_guests=True)["id"] == rated["id"]


def test_someone_who_waits_can_change_their_mind_about_guests(anyone, ada):
    table, guest = quick(ada, 201), anyone.guest()
    refused(guest.send(table, "join"), 403, "account_required")

    assert quick(ada, 200, with_guests=True)["id"] == table["id"]

    assert guest.do(table, "join")["unrated_reason"] == "guest"


@pytest.mark.parametrize("body", [{"seats": 3}, {"rated": True}], ids=str)
def test_with_guests_is_for_a_duel_that_may_be_unrated(ada, body):
    problem = refused(ada.post("matches/quick/", {"with_guests": True, **body}), 400, "invalid")
    assert [*problem["errors"]] == ["with_guests"]


@pytest.mark.parametrize("host_is_bot", [True, False])
def test_a_quick_table_is_closed_to_the_other_kind(anyone, host_is_bot):
    host, alike, other = (anyone.sign_up(bot=host_is_bot == same) for same in (True, True, False))
    table, for_all = quick(host, 201), host.create(opponents=[OPEN])

    for filters in ({}, {"player": host.username}):
        assert listed(other, open=True, **filters) == [for_all["id"]]
        assert set(listed(alike, open=True, **filters)) == {table["id"], for_all["id"]}
    refused(other.send(table, "join"), 409, "no_free_seat")
    assert other.do(for_all, "join")["status"] == alike.do(table, "join")["status"] == "active"


def test_bots_meet_only_bots(anyone, ada):
    table = quick(anyone.sign_up(bot=True), 201)
    quick(ada, 201)

    joined = quick(anyone.sign_up(bot=True), 200)

    assert (joined["id"], of_seats(joined, "bot")) == (table["id"], [True, True])


@pytest.mark.parametrize("blocker_is_first", [True, False])
def test_a_block_keeps_two_players_apart(ada, bo, blocker_is_first):
    ok(ada.request("PUT", "me/blocks/Bjørn/"), 204)

    for caller in (ada, bo) if blocker_is_first else (bo, ada):
        quick(caller, 201)


def test_nobody_is_paired_with_a_banned_player(ada, bo):
    quick(ada, 201)
    accounts.set_banned(Player.objects.named("Ada"), True)

    quick(bo, 201)


def test_a_table_is_passed_over_if_a_blocker_sits_down_first(ada, bo, cy, monkeypatch):
    table = quick(ada, 201, seats=3)
    ok(bo.request("PUT", "me/blocks/Cyrus/"), 204)
    lock = pairing.lock

    def lock_just_too_late(match_id):
        bo.do(table, "join")
        return lock(match_id)

    monkeypatch.setattr(pairing, "lock", lock_just_too_late)

    assert quick(cy, 201, seats=3)["id"] != table["id"]
