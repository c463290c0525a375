"""The players who should notice nothing."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import psutil

from harness.callers import Caller
from harness.processes import Service
from harness.streams import in_background

_THINKING_SECONDS = 0.02
_TERMS = {"rules": {"target": 100}, "turn_seconds": 5}


@dataclass
class Experience:
    move_ms: list[float] = field(default_factory=list)
    cpu_reply_ms: list[float] = field(default_factory=list)
    most_bytes: int = 0


class HonestTables:
    """Two people who play each other, and one who plays the CPU, all on five-second clocks.

    A refusal, or a loss on time, raises an error.
    """

    def __init__(self, service: Service) -> None:
        self._process = psutil.Process(service.popen.pid)
        self._people = [Caller.at(service.url).guest() for _ in range(3)]

    @contextmanager
    def playing(self) -> Iterator[Experience]:
        seen, stop = Experience(), threading.Event()
        *pair, loner = self._people
        tables = [
            in_background(
                self._play_each_other, pair, pair[0].invite(pair[1], **_TERMS), seen, stop
            ),
            in_background(self._play_the_cpu, loner, loner.create(**_TERMS), seen, stop),
        ]
        try:
            yield seen
        finally:
            stop.set()
        for table in tables:
            table.result()

    def _play_each_other(
        self, people: list[Caller], match: dict, seen: Experience, stop: threading.Event
    ) -> None:
        while not stop.wait(_THINKING_SECONDS):
            mover = people[match["turn"]]
            move = mover.see(match)["you"]["legal_moves"][0]
            began = time.perf_counter()
            match = mover.do(match, "moves", move)
            seen.move_ms.append((time.perf_counter() - began) * 1000)
            seen.most_bytes = max(seen.most_bytes, self._process.memory_info().rss)
            if match["status"] == "finished":
                match = people[0].invite(people[1], **_TERMS)
        people[0].do(match, "resign")

    def _play_the_cpu(
        self, person: Caller, match: dict, seen: Experience, stop: threading.Event
    ) -> None:
        while not stop.wait(5 * _THINKING_SECONDS):
            if moves := match["you"]["legal_moves"]:
                match = person.do(match, "moves", moves[0])
            if match["turn"] == 1:
                began = time.perf_counter()
                match = person.see(match, wait=60)
                seen.cpu_reply_ms.append((time.perf_counter() - began) * 1000)
            if match["status"] == "finished":
                match = person.create(**_TERMS)
        person.do(match, "resign")
