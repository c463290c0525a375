"""Putting notifications in the outbox, in the transaction of the change that they tell of."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from uuid import UUID

from bergen_core.tasks import enqueue
from players.models import Notification, NotificationType, Subscription

QUEUE = "notifications"
TASK = "send_notifications"


# These tell of a turn, and are withdrawn when it ends. Every other type comes from the news.
REMINDERS: tuple[NotificationType, ...] = ("your_turn", "time_low")


def notification_for(
    subscription: Subscription,
    type_: NotificationType,
    subject: UUID,
    at: datetime,
    data: Mapping[str, object],
) -> Notification:
    """Not yet stored."""
    delay = timedelta(seconds=subscription.delay_seconds if type_ == "your_turn" else 0)
    return Notification(
        subscription=subscription,
        type=type_,
        subject=subject,
        data={"player_id": subscription.player_id, **data},
        created_at=at,
        due_at=at + delay,
    )


def add(notifications: Iterable[Notification]) -> None:
    """Each subscription is sent them in the order given."""
    hurry(Notification.objects.bulk_create(notifications))


def hurry(stored: Iterable[Notification]) -> None:
    """Wake a sender, unless all of them are held back."""
    if any(notification.due_at == notification.created_at for notification in stored):
        enqueue(TASK)
