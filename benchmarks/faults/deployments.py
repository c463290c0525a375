"""The two ways of running the service, as real processes that can be broken."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from benchmarks.faults.echo import Echo
from benchmarks.faults.plan import Fault
from harness.processes import Process, Service, eventually, frozen
from harness.receivers import LOOPBACK, Receiver
from harness.servers import Postgres, Redis

EMBEDDED_FAULTS = (Fault("kill", "web"), Fault("freeze", "web"))
SCALED_FAULTS = (
    *[Fault("kill", part) for part in ("web", "worker", "beat", "redis", "postgres")],
    *[Fault("freeze", part) for part in ("worker", "redis", "postgres")],
    Fault("read-only", "postgres"),
    Fault("repeat", "tasks"),
)


@dataclass
class Deployment:
    web: Service
    parts: dict[str, Process]
    receiver: Receiver
    echo: Echo | None = None

    @contextmanager
    def suffering(self, fault: Fault) -> Iterator[None]:
        """Afterwards only the broken part is started again, as a supervisor would do."""
        if fault.verb == "repeat":
            assert self.echo
            with self.echo.running():
                yield
        elif fault.verb == "freeze":
            with frozen(self.parts[fault.part]):
                yield
        elif fault.verb == "read-only":
            self._set_read_only("on")
            yield
            self._set_read_only("off")
        else:
            self.parts[fault.part].kill()
            yield
            self.parts[fault.part].start(wait=False)

    def is_running(self) -> bool:
        return all(part.popen and part.popen.poll() is None for part in self.parts.values())

    def _set_read_only(self, switch: str) -> None:
        with psycopg.connect(self.web.env["DATABASE_URL"], autocommit=True) as admin:
            admin.execute(f"ALTER SYSTEM SET default_transaction_read_only = {switch}")
            admin.execute("SELECT pg_reload_conf()")
            # Each session hears of it a moment later.
            eventually(lambda: admin.execute("SHOW transaction_read_only").fetchone() == (switch,))


@contextmanager
def embedded(folder: Path) -> Iterator[Deployment]:
    with Service(folder, BERGEN_RATE_LIMITS="on", **LOOPBACK) as web, Receiver() as receiver:
        yield Deployment(web, {"web": web}, receiver)


@contextmanager
def scaled(folder: Path) -> Iterator[Deployment]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis(folder))
        servers = {"DATABASE_URL": postgres.url(), "REDIS_URL": redis.url}
        # With rate limits on, requests call Redis too.
        web = stack.enter_context(
            Service(folder, "--no-worker", BERGEN_RATE_LIMITS="on", **servers, **LOOPBACK)
        )
        worker = stack.enter_context(web.celery("worker", "--concurrency", "2"))
        beat = stack.enter_context(web.celery("beat"))
        parts = {"web": web, "worker": worker, "beat": beat, "redis": redis, "postgres": postgres}
        yield Deployment(web, parts, stack.enter_context(Receiver()), Echo(redis.url))
