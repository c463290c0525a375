"""Which review is computed next. Askers take turns, and a failing review is given up in the end.

A `review` task only wakes a worker, which then takes whichever review is first in this queue.
It expires soon, so that however many reviews are owed, other tasks wait for few of them.
"""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from celery import current_app
from django.db import transaction
from django.db.models import F, Max, Q, QuerySet, Sum
from django.db.models.functions import Greatest

from bergen_core import redis_link
from bergen_core.times import now
from games.engine.storage import Json
from games.models import Match, Review

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5
# How long a worker may go unheard of before it is taken for lost.
_PATIENCE = timedelta(seconds=10)
# Roughly. Only the order of the queue depends on it.
_TIME_FOR_AN_EVENT = timedelta(milliseconds=2)
# Nearly every match under a preset's rules is shorter.
SHORT_MATCH_EVENTS = 500
# Even the shortest match takes as long to review as this many events.
_LEAST_COST = 20
# A review that nobody asked for lets those go first that are asked for within this time.
UNASKED_DELAY = timedelta(seconds=30)
_WAKING_SECONDS = 5


def cost_of(match: Match) -> int:
    return max(match.version, _LEAST_COST)


def cost_owed_to(asker: str) -> int:
    costs = Sum(Greatest("match__version", _LEAST_COST), default=0)
    return int(_owed().filter(asker=asker).aggregate(cost=costs)["cost"])


def add(match: Match, asker: str | None, admit: Callable[[], None] | None = None) -> Review:
    """The match's review. If it needs a place in the queue, `admit` may refuse it one."""
    review = Review.objects.filter(match=match).first()
    if review and not (review.due_at and asker and review.asker is None):
        return review
    if admit:
        admit()
    earliest = now() if asker else now() + UNASKED_DELAY
    latest = _owed().filter(asker=asker).aggregate(turn_at=Max("turn_at"))["turn_at"]
    turn_at = max(earliest, latest or earliest) + cost_of(match) * _TIME_FOR_AN_EVENT
    place = {"asker": asker, "turn_at": turn_at}
    review, _ = Review.objects.update_or_create(
        match=match, defaults=place, create_defaults={**place, "due_at": now()}
    )
    wake_a_worker()
    return review


def count_unasked() -> int:
    """How many short reviews that nobody asked for are ready. Long ones hold none of them up."""
    return _waiting().filter(match__version__lte=SHORT_MATCH_EVENTS, asker=None).count()


def take_next(*, ahead_of: Review | None = None) -> Review | None:
    """The first review that no worker has. With `ahead_of`, only one that may interrupt that."""
    waiting = _waiting().select_related("match")
    if ahead_of:
        waiting = waiting.filter(match__version__lte=SHORT_MATCH_EVENTS)
        if ahead_of.match.version <= SHORT_MATCH_EVENTS:
            if ahead_of.asker:
                return None
            waiting = waiting.filter(asker__isnull=False)
    while review := waiting.order_by("turn_at").first():
        # Counted beforehand, since an attempt that kills its worker counts too.
        untouched = _waiting().filter(pk=review.pk, attempts=review.attempts)
        if review.attempts >= MOST_ATTEMPTS:
            untouched.update(due_at=None, asker=None)
            logger.error("a review was given up", extra={"fields": {"match_id": review.pk}})
        elif untouched.update(attempts=F("attempts") + 1, taken_until=now() + _PATIENCE):
            return review
    return None


def keep(review: Review) -> None:
    """Show that this worker is still at it."""
    _owed().filter(pk=review.pk).update(taken_until=now() + _PATIENCE)


def complete(review: Review, result: Json) -> bool:
    """False if another worker was quicker."""
    return bool(_owed().filter(pk=review.pk).update(result=result, due_at=None, asker=None))


def wake_a_worker() -> None:
    """Wake a worker if a review is waiting."""
    if _waiting().exists():
        send = partial(current_app.send_task, "review", expires=_WAKING_SECONDS)
        transaction.on_commit(partial(redis_link.attempt, partial(send, ignore_result=True)))


def revive_failed() -> None:
    """Those that were given up are owed again, and the next sweep queues them."""
    failed = Review.objects.filter(result=None, due_at=None)
    failed.update(due_at=now(), turn_at=now() + UNASKED_DELAY, attempts=0, taken_until=None)


def _owed() -> QuerySet[Review]:
    return Review.objects.filter(due_at__isnull=False)


def _waiting() -> QuerySet[Review]:
    return _owed().filter(Q(taken_until=None) | Q(taken_until__lt=now()))
