"""Background work. A task is safe to lose and to repeat, since the database says what is due.

A feature declares a task with `@shared_task(base=Job, name=...)`, queues it with `enqueue`, and
gives `sweep_step` a function that queues again whatever is overdue.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

from celery import Task, current_app
from django.db import InterfaceError, OperationalError, transaction

from bergen_core import redis_link
from bergen_core.db.deadlines import SWEEP_LOCK_SECONDS, TASK_LOCK_SECONDS, prepare_connection

logger = logging.getLogger(__name__)

Step = Callable[[], None]

# How long the sweep waits for a step before it leaves that running and starts the next.
_STEP_SECONDS = 0.05
sweep_steps: list[Step] = []
_latest_runs: dict[Step, Future[None]] = {}
_step_threads = ThreadPoolExecutor(thread_name_prefix="sweep")


class Job(Task):  # type: ignore[type-arg]
    """Reports its own failure, since Celery's report quotes the exception, which may name a tile.

    The settings silence Celery's.
    """

    def before_start(self, task_id: str, args: Any, kwargs: Any) -> None:
        prepare_connection(TASK_LOCK_SECONDS)

    def on_failure(self, exc: Exception, task_id: str, args: Any, kwargs: Any, einfo: Any) -> None:
        _log_failure(exc, task=self.name, arguments=[*args, *kwargs.values()])


def enqueue(task: str, /, *args: object, **kwargs: object) -> None:
    """Queue a task by name, once any open transaction has committed. It never fails."""
    transaction.on_commit(partial(publish, task, *args, **kwargs))


def publish(task: str, /, *args: object, **kwargs: object) -> None:
    """Like `enqueue`, but at once, for a thread that has no use for the database."""
    redis_link.attempt(partial(current_app.send_task, task, args, kwargs, ignore_result=True))


def is_queue_empty(queue: str) -> bool:
    """False too while the broker is away."""

    def count_messages() -> int:
        with current_app.producer_pool.acquire(block=True) as producer:
            channel: Any = producer.channel
            return int(channel.queue_declare(queue).message_count)

    return redis_link.attempt(count_messages) == 0


def sweep_step(step: Step) -> Step:
    """Have the sweep call `step` every second. It may run in several processes at once."""
    sweep_steps.append(step)
    return step


def run_sweep_steps(*, in_this_thread: bool) -> None:
    """A step that fails or is slow stops no other, and keeps no worker from its next task."""
    for step in sweep_steps:
        if in_this_thread:
            _run_step(step)
        elif step not in _latest_runs or _latest_runs[step].done():
            _latest_runs[step] = _step_threads.submit(_run_step, step)
            wait([_latest_runs[step]], _STEP_SECONDS)


def _run_step(step: Step) -> None:
    try:
        prepare_connection(SWEEP_LOCK_SECONDS)
        step()
    except Exception as error:
        _log_failure(error, task="sweep", step=f"{step.__module__}.{step.__name__}")


def _log_failure(error: Exception, **fields: object) -> None:
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("the database is unavailable", exc_info=error, extra={"fields": fields})
    else:
        logger.error("a task failed", exc_info=error, extra={"fields": fields})
