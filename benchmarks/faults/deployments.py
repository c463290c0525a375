"""The two ways of running the service, as real processes that can be broken."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from benchmarks.faults.echo import Echo
from benchmarks.faults.plan import Fault
from tests.support.processes import Process, Service
from tests.support.servers import Postgres, Redis

EMBEDDED_FAULTS = (Fault("kill", "web"), Fault("freeze", "web"))
SCALED_FAULTS = (
    *[Fault("kill", part) for part in ("web", "worker", "beat", "redis", "postgres")],
    Fault("freeze", "redis"),
    Fault("repeat", "tasks"),
)


@dataclass
class Deployment:
    web: Service
    parts: dict[str, Process]
    echo: Echo | None = None

    @contextmanager
    def suffering(self, fault: Fault) -> Iterator[None]:
        """Afterwards only the broken part is started again, as a supervisor would do."""
        if fault.verb == "repeat":
            assert self.echo
            with self.echo.running():
                yield
        elif fault.verb == "freeze":
            self.parts[fault.part].send(signal.SIGSTOP)
            yield
            self.parts[fault.part].send(signal.SIGCONT)
        else:
            self.parts[fault.part].kill()
            yield
            self.parts[fault.part].start(wait=False)

    def is_running(self) -> bool:
        return all(part.popen and part.popen.poll() is None for part in self.parts.values())


@contextmanager
def embedded(folder: Path) -> Iterator[Deployment]:
    with Service(folder, BERGEN_RATE_LIMITS="on") as web:
        yield Deployment(web, {"web": web})


@contextmanager
def scaled(folder: Path) -> Iterator[Deployment]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis(folder))
        servers = {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
        # With rate limits on, requests call Redis too.
        web = stack.enter_context(
            Service(folder, "--no-worker", BERGEN_RATE_LIMITS="on", **servers)
        )
        worker = stack.enter_context(web.celery("worker", "--concurrency", "2"))
        beat = stack.enter_context(web.celery("beat"))
        parts = {"web": web, "worker": worker, "beat": beat, "redis": redis, "postgres": postgres}
        yield Deployment(web, parts, Echo(redis.url))
