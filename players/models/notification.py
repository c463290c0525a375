from __future__ import annotations

import uuid

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, one_of
from bergen_core.types import words_of
from players.models.subscription import NotificationType, Subscription


class Notification(models.Model):
    """The outbox: what a subscription is owed, written with the change that it tells of."""

    # No constraint, or a subscription that ends at the same moment would make a move fail.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="notifications", db_constraint=False
    )
    message_id = models.UUIDField(default=uuid.uuid4, editable=False)
    type: models.CharField[str, NotificationType] = models.CharField(max_length=16)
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
