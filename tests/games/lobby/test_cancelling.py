"""A cancelled match says why, and by whom."""

from games.lobby.services import seating
from harness.callers import ok
from harness.scenes import OPEN, invited, won_by


def cause(caller, match):
    result = caller.see(match)["result"]
    assert result == caller.see(match, "events/")["results"][-1]
    return result["cancel_reason"], result["cancelled_by"]


def test_an_invitation_is_declined(ada, bo):
    match = bo.do(ada.create(opponents=[OPEN, invited(bo)]), "leave")
    assert cause(ada, match) == ("declined", 2)


def test_the_host_withdraws_and_so_does_someone_who_had_accepted(ada, bo):
    assert cause(ada, ada.do(ada.create(opponents=[OPEN]), "leave")) == ("withdrawn", 0)
    accepted = bo.do(ada.create(opponents=[invited(bo), OPEN]), "join")
    assert cause(ada, bo.do(accepted, "leave")) == ("withdrawn", 1)


def test_a_table_expires(ada, clock):
    match = ada.create(opponents=[OPEN], turn_seconds=5)
    clock.run(minutes=3)
    assert cause(ada, match) == ("expired", None)


def test_an_operator_cancels(ada, bo):
    match = ada.invite(bo)
    seating.call_off(match["id"])
    assert cause(ada, match) == ("operator", None)


def test_an_account_is_deleted(anyone, ada):
    guest = anyone.guest()
    match = ada.create(opponents=[invited(guest)])
    ok(guest.request("DELETE", "me/"), 204)
    assert cause(ada, match) == ("account_closed", 1)


def test_a_match_with_a_result_has_no_cause(ada, bo):
    assert cause(ada, won_by(ada, bo, rated=False)) == (None, None)


def test_an_invitation_waits_a_quarter_of_an_hour_but_only_while_its_host_stays(
    anyone, ada, bo, cy, clock
):
    def status_of(match):
        return anyone.see(match)["status"]

    staying, leaving = (one.create(opponents=[invited(bo)], turn_seconds=15) for one in (ada, cy))
    assert clock.seconds_left(staying) == 900
    clock.run(seconds=110)
    assert status_of(leaving) == "waiting"
    for _ in range(26):
        ada.read("me/")
        clock.run(seconds=30)
        assert (status_of(staying), status_of(leaving)) == ("waiting", "cancelled")
    clock.run(seconds=20)
    assert anyone.see(staying)["result"]["cancel_reason"] == "expired"
