"""A large Swiss on a real service, while other people play matches of their own."""

import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from benchmarks.stage import staged
from harness.callers import Caller, ok
from harness.processes import eventually
from harness.tournaments import Event

_OTHER_TABLES = 4
_THINKING_SECONDS = 0.05
_BREAK_SECONDS = 3

# When a move was sent, and when it was answered.
Timing = tuple[float, float]


def measure(entrants: int, rounds: int, *, embedded: bool) -> None:
    with staged() as stage, ThreadPoolExecutor(_OTHER_TABLES) as pool:
        if not embedded:
            stage.start_workers()
        url = (stage.embedded() if embedded else stage.web()).url
        anyone = Caller.at(url)
        terms = {"rules": {}, "turn_seconds": 3600, "break_seconds": _BREAK_SECONDS}
        event = Event(anyone.sign_up(), rounds=rounds, **terms)
        event.enter(*(anyone.guest() for _ in range(entrants)))
        is_over = threading.Event()
        tables = [pool.submit(_play_on, url, is_over) for _ in range(_OTHER_TABLES)]
        try:
            deals = [_first_deal(event), *(_later_deal(event, n) for n in range(2, rounds + 1))]
        finally:
            is_over.set()
        moves = [move for table in tables for move in table.result()]
        assert [len(one["pairings"]) for one in event.rounds()] == [(entrants + 1) // 2] * rounds
    print("| round | due to wholly dealt, s | other moves meanwhile | median, ms | slowest, ms |")
    for number, (due, dealt) in enumerate(deals, 1):
        ms = [1000 * (done - sent) for sent, done in moves if sent < dealt and done > due]
        print(
            f"| {number} | {dealt - due:.2f} | {len(ms)} "
            f"| {statistics.median(ms):.0f} | {max(ms):.0f} |"
        )


def _first_deal(event: Event) -> Timing:
    time.sleep(_BREAK_SECONDS)
    asked = time.time()
    event.start()
    return asked, time.time()


def _later_deal(event: Event, number: int) -> Timing:
    """From `next_round_at`, so it includes up to a second's wait for the sweep."""
    while running := event.matches(status="active"):
        for match in running:
            event.seated_at(match)[1].do(match, "resign")
    due = datetime.fromisoformat(eventually(lambda: event.see()["next_round_at"], 120))
    eventually(lambda: event.see()["round"] == number, 120, pause=0.1)
    return due.timestamp(), time.time()


def _play_on(url: str, is_over: threading.Event) -> list[Timing]:
    """Two people play match after match. Any refusal ends the benchmark."""
    anyone = Caller.at(url)
    people = anyone.guest(), anyone.guest()
    match, moves = people[0].invite(people[1]), []
    while not is_over.wait(_THINKING_SECONDS):
        if match["status"] != "active":
            match = people[0].invite(people[1])
            continue
        mover = people[match["turn"]]
        move = mover.see(match)["you"]["legal_moves"][0]
        sent = time.time()
        match = ok(mover.send(match, "moves", move))
        moves.append((sent, time.time()))
    return moves
