"""What players know of each other: blocks, following, who is online, and reports."""

from __future__ import annotations

import uuid
from typing import Annotated, Literal, get_args

from django.db import models
from django.db.models import F, Q

from bergen_core.db.columns import check, one_of, together
from bergen_core.times import now
from bergen_core.types import named, words_of
from players.models.player import Player


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once"),
            check("not_of_self", ~Q(blocker=F("blocked"))),
        ]


class Follow(models.Model):
    follower = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    followed = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["follower", "followed"], name="follow_once"),
            check("not_of_self", ~Q(follower=F("followed"))),
        ]


class Presence(models.Model):
    """When a player was last heard from. Old rows are cleared away, so it is no history."""

    # No constraint, since checking one would wait for the player's row, which may be locked.
    player = models.OneToOneField(
        Player, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    seen_at = models.DateTimeField(db_index=True)


ReportReason = Annotated[Literal["cheating", "stalling", "name", "other"], named("ReportReason")]
ReportStatus = Literal["open", "dismissed", "banned", "unranked", "renamed", "closed"]


class Report(models.Model):
    """One player's complaint about another or about a club, and what an operator made of it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Null once their account is gone.
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reported = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    club_id = models.UUIDField(null=True)
    reason: models.CharField[str, ReportReason] = models.CharField(max_length=8)
    match_id = models.UUIDField(null=True)
    text = models.TextField(default="")
    created_at = models.DateTimeField(default=now)
    status: models.CharField[str, ReportStatus] = models.CharField(max_length=9, default="open")

    class Meta:
        constraints = [
            one_of("reason", words_of(ReportReason)),
            one_of("status", get_args(ReportStatus)),
            check("of_a_player_or_a_club", together(Q(reported=None), Q(club_id__isnull=False))),
        ]
        indexes = [
            models.Index(fields=["created_at"], condition=Q(status="open"), name="open_reports")
        ]

    def __str__(self) -> str:
        return f"{self.reported or 'A club'}, for {self.reason}"
