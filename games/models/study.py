"""Reviews, and the puzzles that come of them."""

from __future__ import annotations

import uuid
from typing import Annotated, Literal, get_args

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import JsonText, check, one_of, together
from bergen_core.times import now
from bergen_core.types import named
from games.models.match import Match
from players.models import Player


class Review(models.Model):
    """Owed while it has a `due_at`, done once it has a `result`, and given up with neither."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    result = JsonText(null=True)
    # Since when it has been owed.
    due_at = models.DateTimeField(null=True)

    # A player's id, `for` an organiser's, a digest of an address, or `operator`. Null if unasked.
    asker = models.CharField(max_length=36, null=True)
    # Its place in the queue: when it would be done if its asker had a worker to themselves.
    turn_at = models.DateTimeField(default=now)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Until then a worker has it, or it rests after a failure.
    taken_until = models.DateTimeField(null=True)

    class Meta:
        constraints = [check("not_due_when_done", Q(result=None) | Q(due_at=None))]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="reviews_due")
        ]

    @property
    def has_failed(self) -> bool:
        return self.result is None and self.due_at is None


PuzzleSource = Annotated[Literal["own", "computer"], named("PuzzleSource")]
# `paused` was posed, and gave way to a later mistake. `repeat` is a position that was set before.
PuzzleStatus = Literal["new", "posed", "paused", "failed", "solved", "skipped", "repeat"]


class Puzzle(models.Model):
    """A position for one player to solve: a mistake of their own, or one from self-play."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    status: models.CharField[str, PuzzleStatus] = models.CharField(max_length=7, default="new")
    # Counts the player's answers to all puzzles. This is the latest that this one had.
    answer_number = models.PositiveIntegerField(default=0)
    # It has been set again after a wrong answer.
    is_retry = models.BooleanField(default=False, db_default=False)
    # Of the position, once it has been set.
    digest = models.CharField(max_length=32, null=True)

    # Where the mistake was made, when that match ended, and the chance of winning that it cost.
    match = models.ForeignKey(Match, models.CASCADE, null=True, related_name="+", db_index=False)
    seq = models.PositiveIntegerField(null=True)
    met_at = models.DateTimeField(null=True)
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
            models.Index(fields=["player", "status", "met_at", "loss"], name="latest_mistakes"),
            models.Index(
                fields=["player", "digest"], condition=Q(digest__isnull=False), name="positions_set"
            ),
            models.Index(fields=["player", "answer_number"], name="answers_in_order"),
        ]

    @property
    def source(self) -> PuzzleSource:
        return "own" if self.match_id else "computer"


class PuzzleTally(models.Model):
    """Kept apart, since the computer's solved puzzles are forgotten."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    solved = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
