from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Literal
from uuid import UUID

from django.db import models
from django.db.models import Q

from bergen_core.db.columns import check, one_of, together
from bergen_core.types import named, words_of
from games import cpu, engine
from games.engine.storage import Json
from games.models.counters import SKILL_UNIT, SUMMED, Counters, SkillSums
from games.models.match import Match
from players.models import Player

_Opponents = Literal["cpu", "invite", "open"]
OpponentKind = Annotated[_Opponents, named("OpponentKind")]
SeatKind = Annotated[Literal["human", _Opponents], named("SeatKind")]

SEAT_KINDS = words_of(SeatKind)
# Copied from the match, so that one index serves a player's history.
COPIED = (
    "created_at",
    "finished_at",
    "status",
    "visibility",
    "pool",
    "seat_count",
    "preset",
    "club_id",
)
# Not by `status`, since SQLite uses no partial index for a list of bound values.
IS_UNFINISHED = Q(finished_at=None)


class Seat(Counters, SkillSums):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    kind: models.CharField[str, SeatKind] = models.CharField(max_length=6)
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="seats", db_index=False
    )
    level: models.CharField[str | None, cpu.Level | None] = models.CharField(
        max_length=12, null=True
    )
    # An imported seat's name, which is tied to no account.
    label = models.TextField(null=True)
    invited = models.BooleanField(default=False)
    entropy = models.CharField(max_length=64, default="")
    auto_draw = models.BooleanField(default=False)
    # As shown on sitting down.
    rating = models.IntegerField(null=True)
    forfeit: models.CharField[str | None, engine.ForfeitReason | None] = models.CharField(
        max_length=8, null=True
    )
    place = models.PositiveSmallIntegerField(null=True)
    # Finished, and neither practice nor imported.
    in_stats = models.BooleanField(default=False)
    # Three bytes for each hand, once the match is finished: see `hand_results.py`.
    hand_results = models.BinaryField(null=True)

    # From the match's review.
    earned = models.FloatField(null=True)
    # Until a worker has looked at the finished match, it may be owed a review.
    review_considered = models.BooleanField(default=False)

    # 1 for the first match that was rated for this player, in any pool. Order changes ratings.
    rating_order = models.PositiveIntegerField(null=True)
    rated_at = models.DateTimeField(null=True)
    rating_after = models.IntegerField(null=True)
    deviation_after = models.IntegerField(null=True)
    rating_change = models.IntegerField(null=True)

    created_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True)
    status = models.CharField(max_length=12)
    visibility = models.CharField(max_length=8)
    pool = models.CharField(max_length=8, null=True)
    seat_count = models.PositiveSmallIntegerField()
    preset = models.CharField(max_length=16, default="")
    club_id = models.UUIDField(null=True)

    class Meta:
        constraints = [
            one_of("kind", SEAT_KINDS),
            one_of("forfeit", engine.FORFEIT_REASONS),
            check("is_at_the_table", Q(number__lt=models.F("seat_count"))),
            check("cpu_has_a_level", together(Q(kind="cpu"), Q(level__isnull=False))),
            check("player_is_a_person", Q(player=None) | Q(kind__in=["human", "invite"])),
            check("invite_names_a_player", ~Q(kind="invite") | Q(player__isnull=False)),
            check(
                "taken_once_dealt",
                Q(kind__in=["human", "cpu"]) | Q(status__in=["waiting", "cancelled"]),
            ),
            check("placed_when_finished", together(Q(status="finished"), Q(place__isnull=False))),
            check(
                "rated_when_finished",
                Q(rating_order=None) | Q(status="finished", pool__isnull=False),
            ),
            models.UniqueConstraint(fields=["match", "number"], name="seat_once"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_each"),
            models.UniqueConstraint(
                fields=["player", "rating_order"],
                condition=Q(rating_order__isnull=False),
                name="ratings_in_order",
            ),
        ]
        indexes = [
            models.Index(fields=["player", "created_at", "match"], name="own_matches"),
            # On PostgreSQL it holds all that filtered stats read, so that they skip the table.
            models.Index(
                fields=["player", "finished_at", "match"],
                include=["in_stats", "visibility", "pool", "seat_count", "preset", *SUMMED],
                condition=Q(status="finished"),
                name="own_results",
            ),
            models.Index(
                fields=["player", "finished_at", "match"],
                condition=Q(status="cancelled"),
                name="own_cancelled",
            ),
            models.Index(
                fields=["player"], condition=Q(status="active", pool="cpu"), name="open_cpu_matches"
            ),
            models.Index(
                fields=["player", "created_at", "match"],
                condition=IS_UNFINISHED,
                name="own_unfinished",
            ),
            # It holds all that a club's standings read, in the order in which they add it up.
            models.Index(
                fields=["club_id", "player", "finished_at", "wins", "judged_matches", "earned_sum"],
                condition=Q(club_id__isnull=False, in_stats=True),
                name="club_standings",
            ),
            models.Index(fields=["player"], condition=~Q(visibility="public"), name="own_unlisted"),
            models.Index(
                fields=["finished_at"],
                condition=Q(status="finished", review_considered=False),
                name="reviews_to_consider",
            ),
        ]

    def __str__(self) -> str:
        return f"seat {self.number}"

    @property
    def username(self) -> str | None:
        return self.player.username if self.player else self.label

    @property
    def is_played_by_cpu(self) -> bool:
        return self.kind == "cpu" or self.forfeit is not None

    def copy_from(self, match: Match) -> None:
        for name in COPIED:
            setattr(self, name, getattr(match, name))

    def take_review(self, figures: Json | None) -> None:
        """Copy this seat's part of a review's result. With None, one is looked for again."""
        self.review_considered = figures is not None
        self.earned = figures["earned"] if figures else None
        self.judged_matches = self.accuracy_sum = self.earned_sum = self.luck_sum = 0
        if figures and figures["choices"]:
            self.judged_matches = 1
            self.accuracy_sum = round(figures["accuracy"] * SKILL_UNIT)
            self.earned_sum = round(figures["earned_unbounded"] * SKILL_UNIT)
            self.luck_sum = round(figures["result"] * SKILL_UNIT) - self.earned_sum


def true_rivals(player_id: UUID, seats: Iterable[Seat]) -> set[UUID]:
    """Whom a player has met in one match, as far as the leaderboards care. Forfeits are free."""
    stayed = {seat.player_id for seat in seats if seat.player_id and not seat.forfeit}
    return stayed - {player_id} if player_id in stayed else set()
