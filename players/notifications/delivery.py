"""Working through the outbox. A subscription has one delivery under way at a time, oldest first."""

from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Min

from bergen_core.tasks import enqueue, is_queue_empty
from bergen_core.times import now
from players.models import Notification, Subscription
from players.notifications import limits, outbox
from players.notifications.selectors import sendable

# A delivery that has not been reported by then is made again.
_LEASE = limits.ANSWER_TIME + timedelta(seconds=3)
# Small, since a task that is signing these cannot start anybody else's.
_BATCH = 50
_GONE = {"webhook": (410,), "web_push": (404, 410)}
# Longer than any notification is retried, or a reminder is needed.
_FORGOTTEN_AFTER = timedelta(days=7)


def claim() -> list[Notification]:
    """The notifications to send now. Their subscriptions are busy until `record` hears of them."""
    if not (chosen := _next_in_line()):
        return []
    with transaction.atomic():
        still_due = sendable(now()).filter(pk__in=chosen).select_related("subscription")
        claimed = list(still_due.select_for_update(skip_locked=True, of=["subscription"]))
        taken = [notification.subscription_id for notification in claimed]
        Subscription.objects.filter(pk__in=taken).update(busy_until=now() + _LEASE)
    if len(chosen) == _BATCH:
        enqueue(outbox.TASK)
    return claimed


def record(subscription_id: UUID, notification_id: int, status: int | None) -> None:
    """Store how a delivery went. `status` is None if there was no answer."""
    with transaction.atomic():
        subscription = Subscription.objects.select_for_update().filter(pk=subscription_id).first()
        if subscription is None:
            return
        has_arrived = status is not None and 200 <= status < 300
        failing_since = None if has_arrived else subscription.failing_since or now()
        if status in _GONE[subscription.kind] or (
            failing_since and now() - failing_since >= limits.LONGEST_FAILURE
        ):
            subscription.delete()
            return
        subscription.failing_since, subscription.busy_until = failing_since, now()
        subscription.save(update_fields=["failing_since", "busy_until"])
        # It may have been withdrawn meanwhile.
        if notification := subscription.notifications.filter(pk=notification_id).first():
            _retire_or_retry(notification, has_arrived)
        _drop_excess(subscription)


def requeue_due() -> None:
    # One message is enough, and they must not pile up on a queue that no worker reads.
    if sendable(now()).exists() and is_queue_empty(outbox.QUEUE):
        enqueue(outbox.TASK)


def clean_up() -> None:
    """Remove what no worker ever took, and what was written just as its subscription ended."""
    Notification.objects.filter(created_at__lt=now() - _FORGOTTEN_AFTER).delete()


def _next_in_line() -> list[int]:
    """Receivers that are failing go last, and get half of the room at most."""
    room = limits.MOST_UNDER_WAY - Subscription.objects.filter(busy_until__gt=now()).count()
    by_subscription = sendable(now()).values("subscription", "subscription__failing_since")
    waiting = by_subscription.annotate(oldest=Min("pk")).order_by("oldest")
    working: list[int] = []
    failing: list[int] = []
    for row in waiting:
        (failing if row["subscription__failing_since"] else working).append(row["oldest"])
    working = _first(room, working)
    failing = _first(room - len(working) - limits.MOST_UNDER_WAY // 2, failing)
    return _first(_BATCH, [*working, *failing])


def _first(count: int, ids: Iterable[int]) -> list[int]:
    return list(ids)[: max(count, 0)]


def _retire_or_retry(notification: Notification, has_arrived: bool) -> None:
    stored = Notification.objects.filter(pk=notification.pk)
    if not has_arrived and notification.failures < len(limits.RETRY_DELAYS):
        delay = limits.RETRY_DELAYS[notification.failures]
        stored.update(failures=notification.failures + 1, due_at=now() + delay)
    elif notification.type == "time_low":
        stored.update(due_at=None)
    else:
        stored.delete()


def _drop_excess(subscription: Subscription) -> None:
    newest_first = subscription.notifications.exclude(due_at=None).order_by("-pk")
    Notification.objects.filter(pk__in=newest_first[limits.MOST_WAITING :]).delete()
