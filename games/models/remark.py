"""Table talk, which is no part of a match's log."""

from __future__ import annotations

import uuid
from typing import Annotated, Literal

from django.db import models

from bergen_core.db.columns import one_of
from bergen_core.times import now
from bergen_core.types import named, words_of
from games.models.match import Match
from players.models import Player

Phrase = Annotated[
    Literal[
        "hello", "good_luck", "nice_move", "oops", "thinking", "good_game", "thanks", "one_more"
    ],
    named("Phrase"),
]


class Remark(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    phrase: models.CharField[str, Phrase] = models.CharField(max_length=12)
    at = models.DateTimeField(default=now, db_index=True)

    class Meta:
        constraints = [one_of("phrase", words_of(Phrase))]
