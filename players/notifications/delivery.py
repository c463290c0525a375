"""Choosing what to send. A subscription has one delivery under way at a time, oldest first."""

from collections import Counter
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Min

from bergen_core.tasks import enqueue, is_queue_empty
from bergen_core.times import now
from players.models import Notification, Subscription
from players.notifications import limits, outbox
from players.notifications.selectors import sendable

# A delivery whose outcome has not been recorded by then is made again.
_LEASE = limits.ANSWER_TIME + timedelta(seconds=3)
# Small, since a task that is signing these cannot start anybody else's.
_BATCH = 25
# Longer than any notification is retried, or a reminder is needed.
_FORGOTTEN_AFTER = timedelta(days=7)


def claim() -> list[Notification]:
    """The notifications to send now. Their subscriptions are busy until the outcomes are in."""
    if not (chosen := _next_in_line()):
        return []
    with transaction.atomic():
        still_due = sendable(now()).select_related("subscription")
        claimed = still_due.select_for_update(skip_locked=True, of=["subscription"]).in_bulk(chosen)
        taken = [notification.subscription_id for notification in claimed.values()]
        Subscription.objects.filter(pk__in=taken).update(busy_until=now() + _LEASE)
    if len(claimed) == _BATCH:
        enqueue(outbox.TASK)
    return [claimed[key] for key in chosen if key in claimed]


def requeue_due() -> None:
    # One message is enough, and they must not pile up on a queue that no worker reads.
    if sendable(now()).exists() and is_queue_empty(outbox.QUEUE):
        enqueue(outbox.TASK)


def clean_up() -> None:
    """Remove what no worker ever took, and what was written just as its subscription ended."""
    Notification.objects.filter(created_at__lt=now() - _FORGOTTEN_AFTER).delete()


def _next_in_line() -> list[int]:
    """Whoever has waited longest, but failing receivers last. Half the room is kept from crowds."""
    lines = sendable(now()).values(
        "subscription", player=F("subscription__player"), failing=F("subscription__failing_since")
    )
    if not (waiting := lines.annotate(oldest=Min("pk")).order_by("subscription__busy_until")):
        return []
    busy = Subscription.objects.filter(busy_until__gt=now())
    under_way = Counter(busy.values_list("player", flat=True))
    room = limits.MOST_UNDER_WAY - under_way.total()
    chosen: list[int] = []
    for line in sorted(waiting, key=lambda line: line["failing"] is not None):
        has_few = under_way[line["player"]] < limits.MOST_UNDER_WAY_FOR_A_PLAYER
        kept_for_others = 0 if has_few and not line["failing"] else limits.MOST_UNDER_WAY // 2
        if len(chosen) < min(room - kept_for_others, _BATCH):
            chosen.append(line["oldest"])
            under_way[line["player"]] += 1
    return chosen
