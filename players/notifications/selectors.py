from datetime import datetime

from django.db.models import QuerySet

from bergen_core.api.pagination import Key, Slice, newest_first
from players.models import Notification, Subscription, Token


def subscriptions_of(token: Token, limit: int, cursor: Key | None = None) -> Slice[Subscription]:
    return newest_first(token.subscriptions.all(), ("created_at", "id"), limit, cursor)


def sendable(at: datetime) -> QuerySet[Notification]:
    """Those that have waited for nothing but a worker since `at`."""
    due = Notification.objects.filter(due_at__lte=at, subscription__busy_until__lte=at)
    return due.exclude(subscription__paused_until__gt=at)
