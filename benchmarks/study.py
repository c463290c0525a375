"""Positions and puzzles, and the CPU's replies while reviews catch up, on an embedded service."""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from benchmarks.stage import percentile, staged
from harness.callers import PASSWORD, Caller, ok, play_out
from harness.processes import eventually

T = TypeVar("T")
Json = dict[str, Any]

SAMPLES = 100
# The highest target, with the brake to slow its end.
LONGEST = {"target": 100, "tiles_each": 7, "brake": True}


def timed(times: list[float], call: Callable[[], T]) -> T:
    sent = time.perf_counter()
    answer = call()
    times.append(1000 * (time.perf_counter() - sent))
    return answer


def print_row(name: str, times: list[float]) -> None:
    print(f"| {name} | {statistics.median(times):.1f} | {percentile(times, 95):.1f} |", flush=True)


def steps_of(caller: Caller, match: Json) -> list[Json]:
    return [step for hand in caller.see(match, "replay/")["hands"] for step in hand["steps"]]


def time_puzzles(name: str, caller: Caller, source: str) -> None:
    posing: list[float] = []
    answering: list[float] = []
    while len(posing) < SAMPLES:
        puzzle = timed(posing, partial(caller.read, "puzzles/next/"))
        if puzzle["source"] != source:
            posing.pop()
            break
        move = puzzle["position"]["you"]["legal_moves"][0]
        ok(timed(answering, partial(caller.post, f"puzzles/{puzzle['id']}/answer/", move)))
    print_row(f"a puzzle, {name}", posing)
    print_row(f"its answer, {name}", answering)


def time_match(anyone: Caller, seats: int, rules: Json) -> None:
    people = [anyone.sign_up() for _ in range(seats)]
    match = play_out(people[0].invite(*people[1:], rules=rules), people, random.Random(1))
    eventually(lambda: anyone.see(match)["seats"][0]["earned"] is not None, 120)
    steps, times = steps_of(anyone, match), list[float]()
    for step in random.Random(2).choices(steps, k=SAMPLES):
        timed(times, partial(anyone.see, match, f"positions/{step['seq']}/"))
    name = f"{len(steps):,} moves at {seats} seats"
    print_row(f"a position, {name}", times)
    time_puzzles(name, people[0], "own")


def cpu_replies(caller: Caller, goes_on: Callable[[list[float]], bool]) -> list[float]:
    """How long each move takes to be answered by `expert`."""
    times: list[float] = []
    while goes_on(times):
        match = caller.create(opponents=[{"kind": "cpu", "level": "expert"}], auto_draw=True)
        match = caller.see(match, wait=20)
        while match["status"] == "active" and goes_on(times):
            path, move = f"matches/{match['id']}/moves/?wait=20", match["you"]["legal_moves"][0]
            match = ok(timed(times, partial(caller.post, path, move)))
    return times


def time_catching_up(anyone: Caller, backlog: int) -> None:
    """A guest's matches wait for them to sign up, which makes a backlog on demand."""
    guest, rival, player = anyone.guest(), anyone.guest(), anyone.guest()
    original = play_out(guest.invite(rival), [guest, rival], random.Random(1))
    last = steps_of(guest, original)[-1]
    for _ in range(backlog):
        copy = guest.create(**{"from": {"match_id": original["id"], "seq": last["seq"]}})
        guest.do(copy, "resign")
    quiet = cpu_replies(player, lambda times: len(times) < 2 * SAMPLES)
    print_row("a CPU's reply, with nothing to review", quiet)

    ok(guest.request("PATCH", "me/", {"username": "latecomer", "password": PASSWORD}))
    started = time.perf_counter()
    # The oldest match is the last to be reviewed.
    busy = cpu_replies(player, lambda _: anyone.see(original)["seats"][0]["earned"] is None)
    print_row("a CPU's reply, while reviews catch up", busy)
    print(f"\n{backlog / (time.perf_counter() - started):.1f} matches were reviewed each second.")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.study", description=__doc__)
    parser.add_argument("--backlog", type=int, default=80, help="matches to catch up with")
    backlog = parser.parse_args().backlog
    with staged() as stage:
        anyone = Caller.at(stage.embedded().url)
        print("| ms | median | 95th percentile |\n|---|---|---|")
        time_puzzles("from self-play", anyone.guest(), "computer")
        time_match(anyone, 2, {})
        time_match(anyone, 4, LONGEST)
        time_catching_up(anyone, backlog)


if __name__ == "__main__":
    main()
