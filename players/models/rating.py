from __future__ import annotations

from typing import Annotated, Literal

from django.db import models
from django.db.models import Q
from django.db.models.functions import Cast, Round

from bergen_core.db.columns import JsonText, check, one_of
from bergen_core.types import named, words_of
from players.models.player import Player

Pool = Annotated[Literal["duel", "table", "cpu"], named("Pool")]

POOLS = words_of(Pool)
PROVISIONAL_MATCHES = 10
RIVALS_TO_BE_RANKED = 5


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    pool: models.CharField[str, Pool] = models.CharField(max_length=8)
    mu = models.FloatField()
    sigma = models.FloatField()
    # The rating as people see it, by which they are ranked.
    shown = models.GeneratedField(
        expression=Cast(Round("mu"), models.IntegerField()),
        output_field=models.IntegerField(),
        db_persist=True,
    )
    matches = models.PositiveIntegerField(default=0)
    # The ids of the first few different rivals: enough to tell when `ranked` is earned.
    rivals = JsonText(default=list)
    ranked = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "pool"], name="rating_once"),
            one_of("pool", POOLS),
            check("is_uncertain", Q(sigma__gt=0)),
        ]
        indexes = [
            models.Index(fields=["pool", "mu", "player"], condition=Q(ranked=True), name="ranking"),
            models.Index(fields=["pool", "shown"], condition=Q(ranked=True), name="ranks"),
        ]
