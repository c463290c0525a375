"""Subscriptions in an account's export. Closing an account ends them with its tokens."""

from typing import Any

from django.dispatch import receiver

from players.accounts.signals import account_exported
from players.models import Player
from players.notifications.schemas import Subscription


@receiver(account_exported)
def export_subscriptions(player: Player, **_: Any) -> dict[str, object]:
    stored = player.subscriptions.order_by("created_at")
    return {"subscriptions": [Subscription.of(subscription) for subscription in stored]}
