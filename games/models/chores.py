"""Small tables that keep the service's promises, and are no part of a match's history."""

from django.db import models
from django.db.models import Q

from bergen_api.conventions.columns import JsonText, check, together
from bergen_api.conventions.times import now
from games.models.match import Match
from players.models import Player


class Receipt(models.Model):
    """An idempotency key, and what its request did."""

    pk = models.CompositePrimaryKey("player", "key")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=200)
    fingerprint = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=now, db_index=True)
    # Null only inside the request's own transaction.
    match = models.ForeignKey(
        Match, models.DO_NOTHING, null=True, db_index=False, db_constraint=False, related_name="+"
    )
    status = models.PositiveSmallIntegerField(null=True)


class NextSeed(models.Model):
    """The seed of the next match that a player creates, once they have seen its commitment."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    seed = models.CharField(max_length=64)


class Review(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    result = JsonText(null=True)
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [check("done_or_due", together(Q(result=None), Q(due_at__isnull=False)))]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="reviews_due")
        ]


class Pulse(models.Model):
    """When a part of the service was last seen working."""

    # `web`, `sweep`, or `clocks`: the moment up to which players' time has been counted.
    part = models.CharField(max_length=8, primary_key=True)
    at = models.DateTimeField()
