from __future__ import annotations

import uuid
from typing import Annotated, Literal, get_args

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check, one_of, together
from bergen_core.types import named
from games.models.match import Match
from players.models import Player

PuzzleSource = Annotated[Literal["own", "computer"], named("PuzzleSource")]
PuzzleStatus = Literal["new", "posed", "failed", "solved"]


class Puzzle(models.Model):
    """A position for one player to solve: a mistake of their own, or one from self-play."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    status: models.CharField[str, PuzzleStatus] = models.CharField(max_length=6, default="new")
    # Counts the player's answers to all puzzles. This is the latest that this one had.
    answer_number = models.PositiveIntegerField(default=0)

    # Where the mistake was made, and the chance of winning that it cost.
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+", db_index=False)
    seq = models.PositiveIntegerField(null=True)
    loss = models.FloatField(null=True)
    # Or else the engine's state, under the standard rules.
    state = JsonText(null=True)

    class Meta:
        constraints = [
            one_of("status", get_args(PuzzleStatus)),
            check("has_one_source", together(Q(match=None), Q(state__isnull=False))),
            models.UniqueConstraint(fields=["match", "seq"], name="mistake_once"),
            models.UniqueConstraint(
                fields=["player"], condition=Q(status="posed"), name="one_puzzle_posed"
            ),
        ]
        indexes = [
            models.Index(fields=["player", "status", "loss"], name="worst_mistakes"),
            models.Index(fields=["player", "answer_number"], name="answers_in_order"),
        ]

    @property
    def source(self) -> PuzzleSource:
        return "own" if self.match_id else "computer"
