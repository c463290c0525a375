import pytest
from django.db import connection

from games import tasks
from games.models import Match
from harness.scenes import DEAL, OPEN, invited, move, of_seats, practice


def test_each_move_restarts_the_clock_and_a_first_move_in_a_hand_has_more(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=10)
    allowed = [clock.seconds_left(match)]
    turns = [(ada, "1-1"), (bo, "draw"), (ada, "1-2"), (bo, "draw"), (bo, "2-3")]

    for mover, *step in [*turns, (ada, "1-3", "right")]:
        clock.run(seconds=7)
        allowed.append(clock.seconds_left(move(mover, match, *step)))

    assert allowed == [40, 40, 10, 10, 10, 10, 40]


def test_running_out_forfeits(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=10)
    clock.run(seconds=40)
    assert ada.see(match)["status"] == "active"

    clock.run(seconds=2)

    match = ada.see(match)
    assert (of_seats(match, "forfeit"), of_seats(match, "place")) == (["timeout", None], [2, 1])
    assert ada.see(match, "record/")["moves"] == [
        {"seat": 0, "type": "forfeit", "reason": "timeout"}
    ]


def test_a_late_move_counts_if_it_comes_before_the_forfeit(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=10)
    clock.jump(seconds=45)

    move(ada, match, "1-1")
    clock.run(seconds=1)

    assert of_seats(ada.see(match), "forfeit") == [None, None]


def test_a_cpu_plays_on_after_a_timeout_at_a_larger_table(ada, bo, cy, clock, work):
    match = practice(ada, bo, cy, turn_seconds=10)

    clock.run(seconds=42)
    work()

    match = bo.see(match)
    assert (of_seats(match, "forfeit"), match["turn"]) == (["timeout", None, None], 1)
    assert clock.seconds_left(match) == 40


def test_another_seat_resigning_does_not_restart_the_clock(ada, bo, cy, clock):
    match = practice(ada, bo, cy, turn_seconds=10)
    clock.run(seconds=25)

    assert clock.seconds_left(cy.do(match, "resign")) == 15


def test_nobody_runs_out_without_a_clock(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=None)

    clock.run(days=400)

    assert (ada.see(match)["status"], match["deadline"]) == ("active", None)


@pytest.mark.parametrize(("turn_seconds", "patience"), [(5, 120), (600, 600), (None, 14 * 86400)])
def test_a_table_that_never_fills_is_cancelled(ada, bo, clock, turn_seconds, patience):
    match = ada.create(opponents=[OPEN, OPEN], turn_seconds=turn_seconds)
    assert clock.seconds_left(match) == patience
    clock.run(seconds=patience)
    assert bo.do(match, "join")["status"] == "waiting"

    clock.run(seconds=2)

    assert ada.see(match)["result"]["reason"] == "cancelled"


def test_an_outage_is_charged_to_nobody(ada, bo, clock):
    running, waiting = (
        practice(ada, bo, turn_seconds=10),
        ada.create(opponents=[OPEN], turn_seconds=5),
    )
    clock.run(seconds=30)

    clock.jump(hours=1)
    clock.sweep()

    assert [clock.seconds_left(ada.see(match)) for match in (running, waiting)] == [10, 90]
    for _ in range(12):
        clock.jump(seconds=1)
        clock.sweep()
    assert of_seats(ada.see(running), "forfeit") == ["timeout", None]


def test_clocks_stop_while_only_the_web_is_down(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=10)
    clock.run(seconds=30)

    for _ in range(30):
        clock.jump(seconds=1)
        tasks.sweep.run()
    clock.sweep()

    assert clock.seconds_left(ada.see(match)) == 10


def test_a_clock_started_while_the_sweep_was_down_starts_again(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=10)
    clock.run(seconds=1)
    clock.jump(minutes=5)
    move(ada, match, "1-1")

    clock.jump(minutes=5)
    clock.sweep()

    assert clock.seconds_left(ada.see(match)) == 40


def test_a_seat_whose_first_turns_are_played_for_it_keeps_its_longer_first_move(ada, bo, clock):
    match = ada.create(
        opponents=[invited(bo)], deals=[DEAL], rules={"tiles_each": 3}, turn_seconds=5
    )
    bo.do(match, "join", {"auto_draw": True})
    move(ada, match, "1-1")

    # Bjørn has drawn in two turns by now, and this is the first move that he must make himself.
    first = move(ada, match, "1-2")

    assert (first["turn"], clock.seconds_left(first)) == (1, 35)


def test_the_next_clock_starts_when_a_slow_move_is_committed(ada, bo, clock):
    match = practice(ada, bo, turn_seconds=5)

    def slowly(execute, sql, *arguments):
        if "INSERT INTO" in sql and "games_move" in sql:
            clock.jump(seconds=8)
        return execute(sql, *arguments)

    with connection.execute_wrapper(slowly):
        answer = move(ada, match, "1-1")

    assert clock.seconds_left(answer) == clock.seconds_left(bo.see(match)) == 35


def test_a_timeout_that_fails_holds_up_no_other_and_is_tried_again(ada, bo, clock, caplog):
    broken, sound = practice(ada, bo, turn_seconds=5), practice(ada, bo, turn_seconds=6)
    stored = Match.objects.filter(pk=broken["id"])
    snapshot = stored.get().snapshot
    stored.update(snapshot={})

    clock.run(seconds=40)
    assert ada.see(sound)["status"] == "finished"
    assert "a timeout failed" in caplog.text

    stored.update(snapshot=snapshot)
    clock.run(seconds=10)
    assert ada.see(broken)["status"] == "finished"
