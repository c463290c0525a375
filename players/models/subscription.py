from __future__ import annotations

import uuid
from typing import Annotated, Literal

from django.db import models

from bergen_core.db.columns import JsonText, one_of
from bergen_core.times import now
from bergen_core.types import named, words_of
from players.models.player import Player
from players.models.token import Token

SubscriptionKind = Annotated[Literal["webhook", "web_push"], named("SubscriptionKind")]
NotificationType = Annotated[
    Literal["invited", "match_started", "your_turn", "time_low", "match_ended"],
    named("NotificationType"),
]


class Subscription(models.Model):
    """An address at which an app wants to hear of its player's matches."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    token = models.ForeignKey(Token, models.CASCADE, related_name="subscriptions")
    # The token's, repeated so that a move finds a player's subscriptions in one index.
    player = models.ForeignKey(Player, models.CASCADE, related_name="subscriptions")
    created_at = models.DateTimeField(default=now)
    kind: models.CharField[str, SubscriptionKind] = models.CharField(max_length=8)
    url = models.TextField()
    # A webhook's `secret`, or a browser's `p256dh` and `auth`.
    keys = JsonText()
    types = JsonText()
    delay_seconds = models.PositiveIntegerField()
    failing_since = models.DateTimeField(null=True)
    # Ahead while a delivery is under way. If its sender dies, this time passes by itself.
    busy_until = models.DateTimeField(default=now, db_index=True)
    # The receiver's `Retry-After`. Unlike a busy subscription, a paused one takes up no room.
    paused_until = models.DateTimeField(null=True)

    class Meta:
        constraints = [one_of("kind", words_of(SubscriptionKind))]
