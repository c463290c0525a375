"""Celery tasks. Each is safe to lose and to repeat, since the database says what is due."""

import logging
from typing import Any
from uuid import UUID

from celery import Task, shared_task
from django.db import InterfaceError, OperationalError

from bergen_core.db.transactions import drop_broken_connection
from games.accounts.services import deletion
from games.play.services import rating, turns
from games.play.services.sweep import sweep as run_sweep
from games.study.services import reviews

logger = logging.getLogger(__name__)


class Job(Task):  # type: ignore[type-arg]
    def __call__(self, *arguments: Any) -> None:
        fields = {"task": self.name, "arguments": arguments}
        drop_broken_connection()
        try:
            self.run(*arguments)
        except (OperationalError, InterfaceError) as error:
            logger.warning("the database is unavailable", exc_info=error, extra={"fields": fields})
        except Exception:
            # Celery's own report would quote the exception, which may name a hidden tile.
            logger.exception("a task failed", extra={"fields": fields})


@shared_task(base=Job, name="cpu_turn")
def cpu_turn(match_id: str, version: int) -> None:
    turns.take_cpu_turn(UUID(match_id), version)


@shared_task(base=Job, name="rate")
def rate(match_id: str) -> None:
    rating.rate(UUID(match_id))


@shared_task(base=Job, name="review")
def review(match_id: str) -> None:
    reviews.compute(UUID(match_id))


@shared_task(base=Job, name="sweep")
def sweep() -> None:
    run_sweep()
    reviews.requeue_overdue()


@shared_task(base=Job, name="clean_up")
def clean_up() -> None:
    deletion.clean_up()
