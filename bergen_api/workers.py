"""Real Celery workers and beat, in threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService
from celery.worker import state

from bergen_api.celery import app, new_app

_STOP_SECONDS = 0.5


@contextmanager
def embedded_workers() -> Iterator[None]:
    """A worker for each queue, so that a review never holds up a CPU turn."""
    workers = [_start_worker(queue) for queue in ("turns", "reviews")]
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    beat.daemon = True
    beat.start()
    try:
        yield
    finally:
        beat.service.stop()
        state.should_stop = 0  # type: ignore[assignment]
        # An unfinished task is rolled back, and the next sweep queues it again.
        for worker in workers:
            worker.join(_STOP_SECONDS)


def _start_worker(queue: str) -> threading.Thread:
    # An app each, since the app holds the choice of queues, and every reconnection reads it.
    # The `threads` pool stalls on the in-memory broker, and the event loop is one to a process.
    worker: Any = new_app().WorkController(
        hostname=f"{queue}@bergen",
        queues=[queue],
        pool="solo",
        concurrency=1,
        use_eventloop=False,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )
    thread = threading.Thread(target=worker.start, name=queue, daemon=True)
    thread.start()
    return thread
