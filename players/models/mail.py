"""E-mail addresses, and the outbox of mail."""

from typing import Literal, get_args

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import one_of
from bergen_core.times import now
from players.models.player import Player

LONGEST_ADDRESS = 254
MailKind = Literal["confirm", "reset", "changed"]


class EmailAddress(models.Model):
    """Apart from the player's row, so that no other route can come to show it."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    email = models.CharField(max_length=LONGEST_ADDRESS)
    # In lower case and ASCII, for finding it however it is typed.
    folded = models.CharField(max_length=LONGEST_ADDRESS, db_index=True)
    confirmed = models.BooleanField(default=False)
    # What takes a confirmed address's place, once it is confirmed in turn.
    replacement = models.CharField(max_length=LONGEST_ADDRESS, default="", db_default="")

    @property
    def pending(self) -> str | None:
        """The address whose link has yet to be opened."""
        return (self.replacement or None) if self.confirmed else self.email


class Mail(models.Model):
    """A mail that is owed. Once it is sent, only enough stays to count how many a mailbox got."""

    kind = models.CharField(max_length=7)
    recipient = models.CharField(max_length=LONGEST_ADDRESS)
    # Null for a reset, which is asked for by address alone.
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    # Of the request that caused it, for a player who has chosen none.
    language = models.CharField(max_length=20, default="en", db_default="en")
    address_digest = models.CharField(max_length=64, default="", db_default="")
    mailbox_digest = models.CharField(max_length=64, db_index=True)
    created_at = models.DateTimeField(default=now, db_index=True)
    # Null once it is sent, or given up.
    due_at = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Why its last try failed, for the operator's page.
    failure = models.CharField(max_length=100, default="", db_default="")

    class Meta:
        constraints = [one_of("kind", get_args(MailKind))]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="mail_due")
        ]
