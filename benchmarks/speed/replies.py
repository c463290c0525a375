"""The time from a person sending a move to the CPU's reply reaching them."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from harness.callers import Caller, play_out
from harness.scenes import imported, renamed
from harness.sockets import Line


def reply_times(url: str, level: str, count: int) -> list[float]:
    """In milliseconds. A reply ends when it is the person's turn again, draws and all."""
    person, times = Caller.at(url).guest(), []

    def is_own_turn_or_end(match: dict[str, Any]) -> bool:
        return bool(match["you"]["legal_moves"] or match["result"])

    with Line(person).hello() as line:
        while len(times) < count:
            made = person.create(opponents=[{"kind": "cpu", "level": level}])
            match = line.match_when(made, is_own_turn_or_end)
            while not match["result"]:
                sent = time.perf_counter()
                moved = line.move(match)["version"]
                match = line.match_when(
                    made, lambda one, at=moved: one["version"] >= at and is_own_turn_or_end(one)
                )
                if match["version"] > moved:
                    times.append((time.perf_counter() - sent) * 1000)
    return times


@contextmanager
def reviews_running(url: str) -> Iterator[list[str]]:
    """Keep the review worker busy, and give the ids of the reviews that it gets done."""
    person = Caller.at(url).guest()
    record = person.see(play_out(person.create(rules={"target": 60}), [person, None]), "record")
    backlog = [imported(person, renamed(record, name))["id"] for name in range(60)]
    done: list[str] = []
    stop = threading.Event()

    def is_ready(match_id: str) -> bool:
        return person.get(f"matches/{match_id}/review/").status_code == 200

    def keep_asking() -> None:
        # A few are queued ahead, so that the worker never rests and is soon free afterwards.
        for number, match_id in enumerate(backlog):
            for ahead in backlog[number + 1 : number + 3]:
                is_ready(ahead)
            while not is_ready(match_id):
                if stop.wait(0.1):
                    return
            done.append(match_id)

    asker = threading.Thread(target=keep_asking)
    asker.start()
    try:
        yield done
    finally:
        stop.set()
        asker.join()
    assert len(done) < len(backlog), "the reviews ran out before the measurement ended"
