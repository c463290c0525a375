"""Throw-away PostgreSQL and Redis with their default durability, and Bergen's processes on them."""

import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from harness.callers import Caller
from harness.processes import SERVICE_BIN, Process, Service
from harness.servers import Postgres, Redis

P = TypeVar("P", bound=Process)


class Stage:
    def __init__(self, running: ExitStack, programs: Path, kept_in: Path | None) -> None:
        self._running = running
        self._service = partial(Service, programs=programs)
        self.folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        self.postgres = self.run(Postgres(kept_in=kept_in))
        self.database_url = self.postgres.url() if kept_in else self.postgres.new_database()
        self._env = {
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.run(Redis(self.folder)).url,
        }

    def run(self, process: P) -> P:
        self._running.enter_context(process)
        return process

    def web(self, *arguments: str, **env: str) -> Service:
        return self.run(self._service(self.folder, "--no-worker", *arguments, **self._env | env))

    def web_with_workers(self, **env: str) -> Service:
        return self.run(self._service(self.folder, **self._env | env))

    def embedded(self, **env: str) -> Service:
        return self.run(self._service(self.folder, **env))

    def start_workers(self, **env: str) -> None:
        service = self._service(self.folder, **self._env | env)
        service.run("migrate").check_returncode()
        for queue in ("turns", "reviews", "notifications"):
            self.run(service.celery("worker", "--pool", "solo", "--queues", queue))
        self.run(service.celery("beat"))


@contextmanager
def staged(programs: Path = SERVICE_BIN, kept_in: Path | None = None) -> Iterator[Stage]:
    """`programs` is the folder that has `bergen` and `celery`. `kept_in` keeps the database."""
    with ExitStack() as running:
        yield Stage(running, programs, kept_in)


def percentile(values: Sequence[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]


def median_milliseconds(caller: Caller, path: str) -> float:
    times = []
    for _ in range(30):
        sent = time.perf_counter()
        caller.get(path).raise_for_status()
        times.append(time.perf_counter() - sent)
    return statistics.median(times) * 1000
