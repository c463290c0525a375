"""Real Celery workers and beat, in threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService
from celery.worker import state
from django.conf import settings

from bergen_api.celery import app, new_app
from games.study.services.judging import in_child_processes

_RESTART_SECONDS = 1
_STOP_SECONDS = 0.5


@contextmanager
def embedded_workers() -> Iterator[None]:
    with in_child_processes(), _worker_threads():
        yield


@contextmanager
def _worker_threads() -> Iterator[None]:
    """A worker for each queue, so that a review never holds up a CPU turn."""
    stopping = threading.Event()
    workers = [_start_worker(queue, stopping) for queue in settings.CELERY_TASK_QUEUES]
    beat: Any = EmbeddedService(
        app, thread=True, max_interval=1, scheduler_cls=app.conf.beat_scheduler
    )
    beat.daemon = True
    beat.start()
    try:
        yield
    finally:
        stopping.set()
        beat.service.stop()
        state.should_stop = 0  # type: ignore[assignment]
        # An unfinished task is rolled back, and the next sweep queues it again.
        for worker in workers:
            worker.join(_STOP_SECONDS)


def _start_worker(queue: str, stopping: threading.Event) -> threading.Thread:
    def work(worker: Any) -> None:
        worker.start()
        # Celery ends a worker on an error that it does not know, and no supervisor sees a thread.
        while not stopping.wait(_RESTART_SECONDS):
            _new_worker(queue).start()

    thread = threading.Thread(target=work, args=[_new_worker(queue)], name=queue, daemon=True)
    thread.start()
    return thread


def _new_worker(queue: str) -> Any:
    # An app each, since the app holds the choice of queues, and every reconnection reads it.
    # The `threads` pool stalls on the in-memory broker, and the event loop is one to a process.
    return new_app().WorkController(
        hostname=f"{queue}@bergen",
        queues=[queue],
        pool="solo",
        concurrency=1,
        use_eventloop=False,
    )
