"""A tournament, its standings and its rounds, as the API shows them."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated
from uuid import UUID

from msgspec import Struct
from msgspec.structs import astuple

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339, rfc3339_or_none
from bergen_core.types import Count, described
from games import models
from games.models.match import MatchStatus
from games.models.tournament import (
    Repeat,
    Scoring,
    TournamentCancelReason,
    TournamentFormat,
    TournamentVisibility,
)
from games.play.schemas.rules import Rules
from games.play.schemas.words import Level
from games.tournaments import selectors
from games.tournaments.selectors import EntrantRow, Overview, scores_in
from games.tournaments.standings import Standing
from players.models import Player


class TournamentYou(Struct):
    withdrawn: bool
    match_id: Annotated[UUID | None, described("Your match in the latest round, if you had one.")]
    bye: Annotated[bool, described("Whether you had a bye in the latest round.")]


class ListedTournament(Struct):
    """A tournament in a list."""

    id: UUID
    name: str
    description: str
    club_id: UUID | None
    organiser: Annotated[str | None, described("A username. Null for a deleted account.")]
    organiser_id: UUID | None
    created_at: Time
    format: TournamentFormat
    rounds: Annotated[Count | None, described("Null until the start, unless it was chosen.")]
    scoring: Scoring
    rules: Rules
    turn_seconds: Count
    break_seconds: Count
    starts_at: Annotated[Time | None, described("Null if the organiser starts it.")]
    repeat: Repeat | None
    time_zone: str | None
    next_id: Annotated[UUID | None, described("The next week's, once it has been made.")]
    visibility: TournamentVisibility
    rated: bool
    cpus: list[Level]
    bots: bool
    status: MatchStatus
    cancel_reason: Annotated[TournamentCancelReason | None, described("Why it was, if known.")]
    round: Annotated[Count, described("The latest round that has been dealt, or 0.")]
    next_round_at: Annotated[
        Time | None, described("Null unless a round is awaited at a set time.")
    ]
    entrant_count: Annotated[Count, described("Without those who are withdrawn.")]
    you: Annotated[TournamentYou | None, described("Null unless you have entered.")]

    @classmethod
    def of(cls, overview: Overview) -> "ListedTournament":
        tournament, entrant_count, viewer = overview
        organiser = tournament.organiser
        return cls(
            id=tournament.id,
            name=tournament.name,
            description=tournament.description,
            club_id=tournament.club_id,
            organiser=organiser.username,
            organiser_id=organiser.pk if organiser.username else None,
            created_at=rfc3339(tournament.created_at),
            format=tournament.format,
            rounds=tournament.rounds,
            scoring=tournament.scoring,
            rules=Rules(preset=tournament.preset, **tournament.options),
            turn_seconds=tournament.turn_seconds,
            break_seconds=tournament.break_seconds,
            starts_at=rfc3339_or_none(tournament.starts_at),
            repeat=tournament.repeat,
            time_zone=tournament.time_zone,
            next_id=tournament.next_id,
            visibility=tournament.visibility,
            rated=tournament.rated,
            cpus=tournament.cpus,
            bots=tournament.bots,
            status=tournament.status,
            cancel_reason=tournament.cancel_reason,
            round=tournament.round,
            next_round_at=rfc3339_or_none(tournament.next_round_at),
            entrant_count=entrant_count,
            you=TournamentYou(*viewer) if viewer else None,
        )


class TournamentPage(Page[ListedTournament]):
    pass


class TournamentStanding(Struct):
    entrant: UUID
    rank: Annotated[Count, described("From 1. Equals share one.")]
    username: Annotated[str | None, described("Null for a CPU or a deleted account.")]
    player_id: UUID | None
    level: Level | None
    points: Annotated[float, described("`wins` or `earned`, as the tournament is scored.")]
    wins: Annotated[float, described("The points by wins, in which a bye is one.")]
    earned: float
    opponents_points: float
    matches: Annotated[Count, described("How many have been counted. A bye is not one.")]
    matches_won: Count
    byes: Count
    withdrawn: bool

    @classmethod
    def of(cls, standing: Standing[UUID], entrant: EntrantRow) -> "TournamentStanding":
        return cls(
            **standing._asdict(),
            username=entrant.username,
            player_id=entrant.player_id if entrant.username else None,
            level=entrant.level,
            withdrawn=entrant.withdrawn,
        )


class Tournament(ListedTournament, kw_only=True):
    """A tournament with its standings."""

    standings: Annotated[list[TournamentStanding], described("Best first.")]

    @classmethod
    def as_seen_by(cls, viewer: Player | None, tournament_id: UUID) -> "Tournament":
        tournament = selectors.load_for(viewer, tournament_id)
        (overview,) = selectors.overviews_of([tournament], viewer)
        rows = [TournamentStanding.of(*row) for row in selectors.standings_of(tournament)]
        return cls(*astuple(ListedTournament.of(overview)), standings=rows)


class Pairing(Struct):
    match_id: Annotated[UUID | None, described("Null for a bye.")]
    entrants: Annotated[list[UUID], described("Ids from the standings, by seat. A bye has one.")]
    points: Annotated[list[float] | None, described("Each entrant's. Null until it is counted.")]
    winner: Annotated[UUID | None, described("The entrant who won the match, once it is counted.")]
    cancelled: Annotated[bool, described("Whether the match was, so that it has no replay.")]

    @classmethod
    def of(cls, pairing: models.Pairing, scoring: Scoring) -> "Pairing":
        entrants, match = pairing.entrant_ids, pairing.match
        scores = dict(zip(entrants, scores_in(pairing), strict=False))
        points = [scores[one].points(scoring) if scores else 0.0 for one in entrants]
        winners = (one for one, score in scores.items() if match and score.wins == 1)
        return cls(
            match_id=pairing.match_id,
            entrants=list(entrants),
            points=None if pairing.scores is None else points,
            winner=next(winners, None),
            cancelled=match is not None and match.status == "cancelled",
        )


class Round(Struct):
    number: Count
    pairings: list[Pairing]


class Rounds(Struct):
    results: list[Round]

    @classmethod
    def of(cls, pairings: Iterable[models.Pairing], scoring: Scoring) -> "Rounds":
        """`pairings` are in the order of their rounds."""
        by_round = groupby(pairings, key=lambda pairing: pairing.round)
        return cls(
            [Round(number, [Pairing.of(one, scoring) for one in its]) for number, its in by_round]
        )
