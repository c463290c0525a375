"""How soon a webhook follows a move, alone and beside receivers that never answer.

Run `python -m benchmarks.notifications`.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator

from benchmarks.stage import percentile, staged
from harness.callers import Caller
from harness.processes import eventually
from harness.receivers import LOOPBACK, Receiver, SilentReceiver, subscribe

# Each silent receiver is owed this many notifications, so that it always has one to sit on.
_BACKLOG = 20
_SILENT_FOR_EACH_PLAYER = 10
# Moves are spread out, so that they meet the silent receivers' timeouts and retries too.
_LONGEST_PAUSE_SECONDS = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=25, help="of moves, for each row")
    parser.add_argument("--silent", type=int, default=100, help="receivers that never answer")
    options = parser.parse_args()
    print("| service | silent receivers | moves | median | 95th percentile | slowest |")
    print("|---|---|---|---|---|---|")
    with staged() as stage:
        _measure("embedded", stage.embedded(**LOOPBACK).url, options.seconds, options.silent)
    with staged() as stage:
        stage.start_workers(**LOOPBACK)
        _measure("PostgreSQL and Redis", stage.web(**LOOPBACK).url, options.seconds, options.silent)


def _measure(name: str, url: str, seconds: float, silent_count: int) -> None:
    anyone = Caller.at(url)
    with Receiver() as receiver, SilentReceiver() as silent:
        delays = _delays(anyone, receiver)
        # The first delivery loads the HTTP client.
        next(delays)
        for count in (0, silent_count):
            _occupy(anyone, silent, count)
            ends, timed = time.monotonic() + seconds, []
            while time.monotonic() < ends:
                timed.append(next(delays))
            figures = (statistics.median(timed), percentile(timed, 95), max(timed))
            shown = " | ".join(f"{figure * 1000:.0f} ms" for figure in figures)
            print(f"| {name} | {count} | {len(timed)} | {shown} |", flush=True)


def _occupy(anyone: Caller, silent: SilentReceiver, count: int) -> None:
    for made in range(0, count, _SILENT_FOR_EACH_PLAYER):
        owner, host = anyone.guest(), anyone.guest()
        for _ in range(min(_SILENT_FOR_EACH_PLAYER, count - made)):
            subscribe(owner, silent.url)
        for _ in range(_BACKLOG):
            host.create(opponents=[{"kind": "invite", "username": owner.username}])
    eventually(lambda: silent.connections >= count)


def _delays(anyone: Caller, receiver: Receiver) -> Iterator[float]:
    """For move after move, the time from sending it until its `your_turn` has arrived."""
    people, rng = [anyone.guest(), anyone.guest()], random.Random(1)
    for person in people:
        subscribe(person, receiver.url, types=["your_turn"])
    while True:
        match = people[0].invite(people[1])
        while True:
            mover = people[match["turn"]]
            chosen = mover.see(match)["you"]["legal_moves"][0]
            time.sleep(rng.uniform(0, _LONGEST_PAUSE_SECONDS))
            sent_at = time.monotonic()
            match = mover.do(match, "moves", chosen)
            if match["status"] != "active":
                break
            yield _arrival(receiver, match["id"], match["version"]) - sent_at


def _arrival(receiver: Receiver, match_id: str, version: int) -> float:
    def arrivals() -> list[float]:
        told = [(one.json["data"], one.at) for one in receiver.deliveries[-3:]]
        return [
            at for data, at in told if (data["match_id"], data["version"]) == (match_id, version)
        ]

    return eventually(arrivals)[0]


if __name__ == "__main__":
    main()
