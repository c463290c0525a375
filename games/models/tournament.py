"""A tournament, who has entered it, and who meets whom. A match only points at its tournament."""

from __future__ import annotations

import uuid
from typing import Annotated, Literal

from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Greatest, Least
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.db.columns import JsonText, check, one_of, together
from bergen_core.times import now
from bergen_core.types import named, words_of
from games import cpu, engine
from games.models.club import Club
from games.models.match import STATUSES, UNFINISHED, Match, MatchStatus, Visibility
from players.models import Player

TournamentFormat = Annotated[Literal["swiss", "round_robin"], named("TournamentFormat")]
Scoring = Annotated[Literal["wins", "earned"], named("Scoring")]
TournamentVisibility = Annotated[Literal["public", "unlisted"], named("TournamentVisibility")]
Repeat = Annotated[Literal["weekly"], named("Repeat")]
TournamentCancelReason = Annotated[
    Literal["organiser", "too_few", "operator", "account_closed"], named("TournamentCancelReason")
]

LONGEST_NAME = 100


class Tournament(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField(default=now)
    name = models.CharField(max_length=LONGEST_NAME)
    description = models.TextField(default="", db_default="")
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="+")
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="+")

    format: models.CharField[str, TournamentFormat] = models.CharField(max_length=12)
    # Null until the first round is paired, unless the organiser chose it.
    rounds = models.PositiveSmallIntegerField(null=True)
    has_chosen_rounds = models.BooleanField(default=False, db_default=False)
    scoring: models.CharField[str, Scoring] = models.CharField(max_length=8)
    preset: models.CharField[str, engine.Preset] = models.CharField(max_length=16)
    options = JsonText()
    turn_seconds = models.PositiveIntegerField()
    break_seconds = models.PositiveIntegerField()
    starts_at = models.DateTimeField(null=True)
    visibility: models.CharField[str, TournamentVisibility] = models.CharField(max_length=8)
    rated = models.BooleanField()
    # The levels that it was made with. Each is also an entrant.
    cpus = JsonText()
    bots = models.BooleanField()

    repeat: models.CharField[str | None, Repeat | None] = models.CharField(max_length=8, null=True)
    time_zone = models.CharField(max_length=64, null=True)
    # The start on that zone's wall clock, as text. A change of summer time may skip that hour.
    local_start = models.CharField(max_length=32, null=True)
    # The next week's, once it has been made.
    next = models.OneToOneField("self", models.PROTECT, null=True, related_name="+")
    # How many weeks running, just before this one, were called off for too few entrants.
    weeks_missed = models.PositiveSmallIntegerField(default=0, db_default=0)

    status: models.CharField[str, MatchStatus] = models.CharField(max_length=12, default="waiting")
    cancel_reason: models.CharField[str | None, TournamentCancelReason | None] = models.CharField(
        max_length=16, null=True
    )
    # The latest round of which every match has been dealt.
    round = models.PositiveSmallIntegerField(default=0)
    # When the next round is due. It stays set until all of that round has been dealt.
    next_round_at = models.DateTimeField(null=True)
    # Raised by every change to the tournament, its entrants or its pairings.
    version = models.PositiveIntegerField(default=0)
    # Set as it ends. One that ended without this keeps the standings that it had.
    ended_with_leavers_last = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            one_of("format", words_of(TournamentFormat)),
            one_of("scoring", words_of(Scoring)),
            one_of("visibility", words_of(TournamentVisibility)),
            one_of("status", STATUSES),
            check("within_its_rounds", Q(round__lte=F("rounds"))),
        ]
        indexes = [
            models.Index(fields=["created_at", "id"], name="tournaments_in_order"),
            models.Index(
                fields=["created_at"], condition=Q(status="waiting"), name="tournaments_waiting"
            ),
            models.Index(
                fields=["next_round_at"],
                condition=Q(next_round_at__isnull=False),
                name="rounds_due",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def rules(self) -> engine.Rules:
        return engine.Rules(**self.options)

    @property
    def has_rounds_to_come(self) -> bool:
        return not self.is_over and self.round != self.rounds

    @property
    def match_visibility(self) -> Visibility:
        return "private" if self.club and not self.club.open else self.visibility

    def unrate_if_private(self) -> None:
        self.rated = self.rated and self.match_visibility != "private"

    def finish(self) -> None:
        self.status, self.ended_with_leavers_last = "finished", True

    def cancel(self, reason: TournamentCancelReason) -> None:
        self.status, self.cancel_reason, self.ended_with_leavers_last = "cancelled", reason, True

    def require_unfinished(self) -> None:
        if self.status == "finished":
            raise Problem("tournament_closed", _("This tournament is finished."))
        if self.status == "cancelled":
            raise Problem("tournament_closed", _("This tournament is cancelled."))


class Entrant(models.Model):
    """A player or a CPU level in one tournament."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entrants", db_index=False
    )
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="+")
    level: models.CharField[str | None, cpu.Level | None] = models.CharField(
        max_length=12, null=True
    )
    auto_draw = models.BooleanField(default=False)
    # When they last asked to play.
    joined_at = models.DateTimeField(default=now)
    withdrawn = models.BooleanField(default=False)
    # How many of their counted matches they never came to.
    absences = models.PositiveSmallIntegerField(default=0, db_default=0)

    class Meta:
        constraints = [
            check("is_a_player_or_a_cpu", together(Q(player=None), Q(level__isnull=False))),
            models.UniqueConstraint(fields=["tournament", "player"], name="entered_once"),
        ]

    def __str__(self) -> str:
        return str(self.player) if self.player else f"cpu-{self.level}"


class Pairing(models.Model):
    """Two entrants who meet in a round, or one who has a bye. `first` has seat 0."""

    pk = models.CompositePrimaryKey("tournament", "round", "board")
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    board = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.PROTECT, related_name="+", db_index=False)
    second = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+", db_index=False)
    # Null for a bye, and between the pairing and the deal.
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="+")
    # `[wins, earned]` for each entrant, or none for a match that was cancelled. Null until it is
    # counted, and then never changed.
    scores = JsonText(null=True)

    class Meta:
        constraints = [
            check("bye_has_no_match", Q(second__isnull=False) | Q(match=None)),
            models.UniqueConstraint(fields=["first", "round"], name="first_once_a_round"),
            models.UniqueConstraint(fields=["second", "round"], name="second_once_a_round"),
            models.UniqueConstraint(
                Least("first", "second"),
                Greatest("first", "second"),
                condition=Q(second__isnull=False),
                name="pairs_meet_once",
            ),
        ]
        indexes = [models.Index(fields=["tournament"], condition=Q(scores=None), name="uncounted")]

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return (self.first, self.second) if self.second else (self.first,)

    @property
    def entrant_ids(self) -> tuple[uuid.UUID, ...]:
        return (self.first_id, self.second_id) if self.second_id else (self.first_id,)
