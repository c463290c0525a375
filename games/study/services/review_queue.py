"""Which review is computed next. Askers take turns, and a failing review is given up in the end.

A `review` task only wakes a worker, which then takes whichever review is first in this queue.
"""

import logging
from datetime import timedelta

from django.db.models import F, Max, Q, QuerySet
from django.db.models.lookups import IsNull

from bergen_core.tasks import enqueue
from bergen_core.times import now
from games.engine.storage import Json
from games.models import Match, Review

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 5
# How long a message or a worker may go unheard of before it is taken for lost.
_PATIENCE = timedelta(seconds=10)
# Roughly. Only the order of the queue depends on it.
_TIME_FOR_AN_EVENT = timedelta(milliseconds=2)
# Nearly every match under a preset's rules is shorter.
SHORT_MATCH_EVENTS = 500
_MOST_REQUEUED = 20


def add(match: Match, asker: str | None) -> Review:
    """The match's review, which is queued if it is new. One with no asker waits for all others."""
    review = Review.objects.filter(match=match).first()
    if review and not (review.due_at and asker and review.asker is None):
        return review
    latest = _owed().filter(asker=asker).aggregate(turn_at=Max("turn_at"))["turn_at"]
    turn_at = max(now(), latest or now()) + match.version * _TIME_FOR_AN_EVENT
    place = {"asker": asker, "turn_at": turn_at}
    review, _ = Review.objects.update_or_create(
        match=match, defaults=place, create_defaults={**place, "due_at": now() + _PATIENCE}
    )
    enqueue("review", str(match.pk))
    return review


def count_unasked() -> int:
    """How many reviews that nobody is waiting for are ready for a worker."""
    return _waiting().filter(asker=None).count()


def take_next(*, ahead_of: Review | None = None) -> Review | None:
    """The first review that no worker has. With `ahead_of`, only one that may interrupt that."""
    waiting = _waiting().select_related("match")
    if ahead_of:
        if ahead_of.asker and ahead_of.match.version <= SHORT_MATCH_EVENTS:
            return None
        waiting = waiting.filter(asker__isnull=False, match__version__lte=SHORT_MATCH_EVENTS)
    while review := waiting.order_by(IsNull(F("asker"), True), "turn_at").first():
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


def requeue_overdue() -> None:
    overdue = _waiting().filter(due_at__lt=now())
    owed = list(overdue.order_by("due_at").values_list("pk", flat=True)[:_MOST_REQUEUED])
    if owed:
        overdue.filter(pk__in=owed).update(due_at=now() + _PATIENCE)
    for match_id in owed:
        enqueue("review", str(match_id))


def revive_failed() -> None:
    """Those that were given up are owed again, and the next sweep queues them."""
    failed = Review.objects.filter(result=None, due_at=None)
    failed.update(due_at=now(), attempts=0, taken_until=None)


def _owed() -> QuerySet[Review]:
    return Review.objects.filter(due_at__isnull=False)


def _waiting() -> QuerySet[Review]:
    return _owed().filter(Q(taken_until=None) | Q(taken_until__lt=now()))
