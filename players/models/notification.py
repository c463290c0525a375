"""Where notifications go, and their outbox."""

from __future__ import annotations

import uuid
from typing import Annotated, Literal, get_args

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check, one_of
from bergen_core.times import now
from bergen_core.types import named, words_of
from players.models.news import TournamentNews
from players.models.player import Player
from players.models.token import Token

SubscriptionKind = Annotated[Literal["webhook", "web_push"], named("SubscriptionKind")]
_OfAMatch = Literal["invited", "match_started", "your_turn", "time_low", "match_ended"]
NotificationType = Annotated[Literal[_OfAMatch, TournamentNews], named("NotificationType")]
USUAL_TYPES = get_args(_OfAMatch)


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


class Notification(models.Model):
    """The outbox: what a subscription is owed, written with the change that it tells of."""

    # No constraint, or a subscription that ends at the same moment would make a move fail.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="notifications", db_constraint=False
    )
    message_id = models.UUIDField(default=uuid.uuid4, editable=False)
    type: models.CharField[str, NotificationType] = models.CharField(max_length=24)
    # The id of what it is about, by which it can be withdrawn.
    subject = models.UUIDField(db_index=True)
    data = JsonText()
    created_at = models.DateTimeField()
    failures = models.PositiveSmallIntegerField(default=0)
    # Null for a reminder that is done with. Its row stays, so that it is not made again.
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [one_of("type", words_of(NotificationType))]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="outbox_due")
        ]


class PushKey(models.Model):
    """The service's one VAPID key. Browsers tie their subscriptions to it, so it must last."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    private_pem = models.TextField()

    class Meta:
        constraints = [check("is_the_only_one", Q(id=1))]
