"""Every task is safe to lose and to repeat."""

import pytest

from games import tasks
from games.cpu import levels
from harness.callers import ok, play_out
from harness.scenes import cpu, move, of_seats, practice, won_by
from tests.games.database import nothing_changing


def test_the_sweep_recovers_whatever_was_lost_however_often(ada, bo, clock, work):
    running, finished = move(ada, practice(ada), "1-1"), won_by(ada, bo)
    review = f"matches/{finished['id']}/review/"
    ok(ada.get(review), 202)
    for _ in range(2):
        work(lose=True)
        clock.run(seconds=15)
    assert ada.see(running)["turn"] == 1

    work()

    assert ada.see(running)["turn"] == 0
    assert None not in of_seats(ada.see(finished), "rating_change")
    ok(ada.get(review))


def test_a_repeated_task_does_nothing(ada, bo, work):
    running, finished = move(ada, practice(ada), "1-1"), won_by(ada, bo)
    ada.get(f"matches/{finished['id']}/review/")
    work()
    assert move(ada, running, "1-2")["turn"] == 1

    with nothing_changing():
        tasks.cpu_turn.run(running["id"], running["version"])
        tasks.rate.run(finished["id"])
        tasks.review.run()


def test_a_task_that_is_not_due_does_nothing(ada, bo):
    running, unrated = ada.invite(bo), won_by(ada, bo, rated=False)

    with nothing_changing():
        for match in (running, unrated):
            tasks.cpu_turn.run(match["id"], match["version"])
            tasks.rate.run(match["id"])
            tasks.review.run()


def test_a_cpu_move_is_dropped_if_the_match_changed_while_it_thought(ada, work, monkeypatch):
    match = move(ada, practice(ada), "1-1")

    def slow(seen, rng):
        ada.do(match, "resign")
        return seen.legal_moves[0]

    monkeypatch.setitem(levels.PLAYERS, "medium", slow)
    work()

    assert [entry["type"] for entry in ada.see(match, "record/")["moves"]] == ["play", "forfeit"]


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: None], ids=["raises", "illegal"])
def test_a_failing_level_is_logged_and_still_moves(ada, work, monkeypatch, caplog, broken):
    monkeypatch.setitem(levels.PLAYERS, "hard", broken)
    match = practice(ada, opponents=[cpu("hard")], rules={"target": 4})

    assert play_out(match, [ada, None], idle=work)["result"]["reason"] == "target"
    assert "The hard CPU" in caplog.text
