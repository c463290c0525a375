"""What is kept between one request of a player's and the next."""

from django.db import models

from bergen_core.times import now
from games.models.match import Match
from players.models import Player


class NextSeed(models.Model):
    """The seed of the next match that a player creates, once they have seen its commitment."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    seed = models.CharField(max_length=64)


class Receipt(models.Model):
    """An idempotency key, and what its request did."""

    pk = models.CompositePrimaryKey("player", "key")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=200)
    fingerprint = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=now, db_index=True)
    # The match that it changed, or else the id of what it created.
    match = models.ForeignKey(
        Match, models.DO_NOTHING, null=True, db_index=False, db_constraint=False, related_name="+"
    )
    created_id = models.UUIDField(null=True)
    # Null only inside the request's own transaction.
    status = models.PositiveSmallIntegerField(null=True)
