"""Putting notifications in the outbox, in the transaction of the change that they tell of."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from bergen_core.tasks import enqueue
from players.models import Notification, NotificationType, Subscription

QUEUE = "notifications"
TASK = "send_notifications"


class News(NamedTuple):
    """What there is to tell, to whichever subscriptions want it."""

    type: NotificationType
    subject: UUID
    at: datetime
    data: Mapping[str, object]


def add(addressed: Iterable[tuple[Subscription, News]]) -> None:
    """Each subscription is sent its news in the order given."""
    added = Notification.objects.bulk_create(
        Notification(
            subscription=subscription,
            type=news.type,
            subject=news.subject,
            data={"player_id": subscription.player_id, **news.data},
            created_at=news.at,
            due_at=news.at + _delay(subscription, news),
        )
        for subscription, news in addressed
        if news.type in subscription.types
    )
    if any(notification.due_at == notification.created_at for notification in added):
        enqueue(TASK)


def withdraw(subject: UUID, types: Iterable[NotificationType]) -> None:
    Notification.objects.filter(subject=subject, type__in=types).delete()


def _delay(subscription: Subscription, news: News) -> timedelta:
    return timedelta(seconds=subscription.delay_seconds if news.type == "your_turn" else 0)
