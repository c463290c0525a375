from __future__ import annotations

from typing import Annotated, Literal

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import one_of
from bergen_core.times import now
from bergen_core.types import named, words_of
from players.models.player import Player

TournamentNews = Literal[
    "tournament_started", "tournament_changed", "tournament_ended", "club_tournament"
]
NewsType = Annotated[
    Literal["invited", "match_started", "match_ended", TournamentNews], named("NewsType")
]


class News(models.Model):
    """One thing that a player should be told, written with the change that it tells of."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="news", db_index=False)
    # The id that clients see. It is given only once the item has committed.
    number = models.PositiveBigIntegerField(null=True)
    type: models.CharField[str, NewsType] = models.CharField(max_length=24)
    at = models.DateTimeField(default=now, db_index=True)
    read = models.BooleanField(default=False)
    match_id = models.UUIDField(null=True)
    tournament_id = models.UUIDField(null=True)
    club_id = models.UUIDField(null=True)
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            one_of("type", words_of(NewsType)),
            models.UniqueConstraint(fields=["player", "number"], name="news_in_order"),
        ]
        indexes = [
            models.Index(fields=["player", "at"], name="recent_news"),
            models.Index(fields=["player"], condition=Q(read=False), name="unread_news"),
        ]
