"""Recording how deliveries went. Many at once, since dead receivers time out in crowds."""

import math
import random
from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Q, QuerySet

from bergen_core.times import now, to_millisecond
from players.models import Notification, Subscription
from players.notifications import limits


class Outcome(NamedTuple):
    subscription_id: str
    notification_id: int
    # None if there was no answer.
    status: int | None
    retry_after_seconds: float = 0

    @property
    def has_arrived(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def record(outcomes: Sequence[Outcome]) -> None:
    """A subscription may have ended meanwhile, and a notification may have been withdrawn."""
    arrived = [outcome for outcome in outcomes if outcome.has_arrived]
    failed = [outcome for outcome in outcomes if not outcome.has_arrived]
    with transaction.atomic():
        if arrived:
            _subscriptions(arrived).update(failing_since=None, busy_until=now())
            _retire(_notifications(arrived))
        if failed:
            _subscriptions(failed).filter(failing_since=None).update(failing_since=now())
            # A rest, or a receiver that refuses at once would be offered its backlog at once.
            _subscriptions(failed).update(busy_until=now() + limits.RETRY_DELAYS[0])
            _pause_as_asked(failed)
            _drop_unacceptable_pushes(failed)
            _retry(failed)
            _end_the_hopeless(failed)
        _drop_excess(outcomes)


def _retire(notifications: QuerySet[Notification]) -> None:
    notifications.filter(type="time_low").update(due_at=None)
    notifications.exclude(type="time_low").delete()


def _pause_as_asked(failed: Collection[Outcome]) -> None:
    paused = [
        Subscription(pk=one.subscription_id, paused_until=now() + timedelta(seconds=seconds))
        for one in failed
        # Never sooner than was asked.
        if (seconds := math.ceil(one.retry_after_seconds * random.uniform(1, 1 + limits.JITTER)))
    ]
    Subscription.objects.bulk_update(paused, ["paused_until"])


def _drop_unacceptable_pushes(failed: Collection[Outcome]) -> None:
    """A push service that finds a message malformed or too large will find it so again."""
    unacceptable = [one for one in failed if one.status in (400, 413)]
    _retire(_notifications(unacceptable).filter(subscription__kind="web_push"))


def _retry(failed: Collection[Outcome]) -> None:
    owed = _notifications(failed).exclude(due_at=None)
    _retire(owed.filter(failures__gte=len(limits.RETRY_DELAYS)))
    retried = list(owed.only("failures"))
    for notification in retried:
        longest = limits.RETRY_DELAYS[notification.failures]
        delay = longest * random.uniform(1 - limits.JITTER, 1)
        notification.due_at = to_millisecond(now() + delay)
        notification.failures += 1
    Notification.objects.bulk_update(retried, ["failures", "due_at"])


def _end_the_hopeless(failed: Collection[Outcome]) -> None:
    def answered(status: int) -> Q:
        return Q(pk__in=[one.subscription_id for one in failed if one.status == status])

    is_gone = answered(410) | (answered(404) & Q(kind="web_push"))
    has_failed_too_long = Q(failing_since__lte=now() - limits.LONGEST_FAILURE)
    _subscriptions(failed).filter(is_gone | has_failed_too_long).delete()


def _drop_excess(outcomes: Collection[Outcome]) -> None:
    counted = _subscriptions(outcomes).alias(waiting=Count("notifications"))
    for subscription in counted.filter(waiting__gt=limits.MOST_WAITING):
        newest_first = subscription.notifications.exclude(due_at=None).order_by("-pk")
        Notification.objects.filter(pk__in=newest_first[limits.MOST_WAITING :]).delete()


def _subscriptions(outcomes: Collection[Outcome]) -> QuerySet[Subscription]:
    return Subscription.objects.filter(pk__in=[outcome.subscription_id for outcome in outcomes])


def _notifications(outcomes: Collection[Outcome]) -> QuerySet[Notification]:
    return Notification.objects.filter(pk__in=[outcome.notification_id for outcome in outcomes])
