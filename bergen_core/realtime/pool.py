"""Threads that callers share fairly, by the time that their work takes."""

import asyncio
import itertools
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from queue import PriorityQueue
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache
from django.utils.translation import gettext_lazy

from bergen_core.api.problems import Problem

T = TypeVar("T")

# Waiting work is refused after this long, or sooner if the threads are getting nowhere.
_LONGEST_WAIT_SECONDS = 30
_STALL_SECONDS = 5
_FEWEST_JOBS_A_THREAD = 4


class _Job(NamedTuple):
    caller: Hashable
    work: Callable[[], Any]
    future: Future[Any]


@dataclass
class _Line:
    """One caller's jobs. Those that are admitted are running, or competing for a thread."""

    waiting: deque[_Job] = field(default_factory=deque)
    admitted: int = 0


class FairPool:
    """Start-time fair queuing: the next job is that of the caller who has had the least.

    A caller's place is a reading of a virtual clock, which their jobs move on by the seconds
    that they take. One who has been idle starts from the present, so nobody can save up.
    """

    def __init__(self, name: str, threads: int) -> None:
        self._threads = threads
        # So that whatever one caller's work gets stuck on, threads are left for the rest.
        self._most_admitted = max(threads // 2, 1)
        self._lock = threading.Lock()
        self._lines: dict[Hashable, _Line] = {}
        self._places: LRUCache[Hashable, float] = LRUCache(10_000)
        self._present = 0.0
        self._arrivals = itertools.count()
        self._admitted: PriorityQueue[tuple[float, int, _Job]] = PriorityQueue()
        self._jobs_done = 0
        for number in range(threads):
            threading.Thread(target=self._work, name=f"{name}-{number}", daemon=True).start()

    def backlog_of(self, caller: Hashable) -> int:
        line = self._lines.get(caller)
        return len(line.waiting) + line.admitted if line else 0

    async def run(self, caller: Hashable, work: Callable[[], T]) -> T:
        """However long it has to wait. If this is cancelled first, the work is never begun."""
        return await asyncio.wrap_future(self._submit(caller, work))

    async def run_soon(self, caller: Hashable, work: Callable[[], T]) -> T:
        """As `run`, but work that cannot begin soon is refused with a 503."""
        loop, future = asyncio.get_running_loop(), self._submit(caller, work)
        timers = [
            loop.call_later(_STALL_SECONDS, self._cancel_if_stalled, future, self._jobs_done),
            loop.call_later(_LONGEST_WAIT_SECONDS, future.cancel),
        ]
        try:
            return await asyncio.wrap_future(future)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            raise Problem(
                "unavailable", gettext_lazy("The service is too busy."), retry_after=2
            ) from None
        finally:
            for timer in timers:
                timer.cancel()

    def _cancel_if_stalled(self, future: Future[Any], done_before: int) -> None:
        if self._jobs_done - done_before < _FEWEST_JOBS_A_THREAD * self._threads:
            future.cancel()

    def _submit(self, caller: Hashable, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            self._lines.setdefault(caller, _Line()).waiting.append(_Job(caller, work, future))
            self._admit(caller)
        return future

    def _admit(self, caller: Hashable) -> None:
        line = self._lines[caller]
        if line.waiting and line.admitted < self._most_admitted:
            line.admitted += 1
            place = max(self._places.get(caller, 0), self._present)
            self._admitted.put((place, next(self._arrivals), line.waiting.popleft()))
        elif not line.admitted:
            del self._lines[caller]

    def _work(self) -> None:
        while True:
            self._do(*self._admitted.get())

    def _do(self, place: float, arrival: int, job: _Job) -> None:
        self._present = max(self._present, place)
        began = time.perf_counter()
        if is_wanted := job.future.set_running_or_notify_cancel():
            try:
                job.future.set_result(job.work())
            except Exception as error:
                job.future.set_exception(error)
        seconds = time.perf_counter() - began
        with self._lock:
            self._jobs_done += is_wanted
            self._places[job.caller] = max(self._places.get(job.caller, 0), place) + seconds
            self._lines[job.caller].admitted -= 1
            self._admit(job.caller)
