"""The match as one caller sees it."""

from typing import Annotated
from uuid import UUID

from msgspec import Struct, field
from msgspec.structs import astuple

from bergen_core.times import Time, rfc3339, rfc3339_or_none
from bergen_core.types import Chance, Count, described
from games import engine, models
from games.engine.storage import Json
from games.models.counters import SKILL_UNIT
from games.models.match import MatchStatus, UnratedReason, Visibility
from games.models.seat import SeatKind
from games.play.schemas.events import Event, HandEndedEvent, MatchEndedEvent, event_of, events_after
from games.play.schemas.positions import Hand, You
from games.play.schemas.rules import Rules
from games.play.schemas.words import ForfeitReason, Level, SeatNumber
from games.play.selectors.tables import Table, fairness_of
from players.models import Player, Pool

Digest = Annotated[str, described(pattern="^[0-9a-f]{64}$")]


class Seat(Struct):
    seat: SeatNumber
    kind: SeatKind
    username: Annotated[str | None, described("Null for a CPU, an open seat or a closed account.")]
    player_id: UUID | None
    bot: bool
    level: Level | None
    rating: Annotated[int | None, described("In this pool, on sitting down. Null if unrated.")]
    score: Count
    tile_count: Count
    forfeit: ForfeitReason | None
    place: Count | None
    rating_change: Annotated[int | None, described("Set a moment after the finish.")]
    earned: Annotated[Chance | None, described("The result less the luck. Null until reviewed.")]
    earned_unbounded: Annotated[
        float | None,
        described("Take means over this. Null until reviewed, and if the seat had no choice."),
    ]

    @classmethod
    def of(cls, seat: models.Seat, state: Json) -> "Seat":
        player = seat.player if seat.player and seat.player.username else None
        return cls(
            seat=seat.number,
            kind=seat.kind,
            username=seat.username,
            player_id=player.pk if player else None,
            bot=bool(player and player.bot),
            level=seat.level,
            rating=seat.rating,
            score=state["scores"][seat.number],
            tile_count=len(state["seat_tiles"][seat.number]),
            forfeit=seat.forfeit,
            place=seat.place,
            rating_change=seat.rating_change,
            earned=seat.earned,
            earned_unbounded=seat.earned_sum / SKILL_UNIT if seat.judged_matches else None,
        )


class Fairness(Struct):
    commitment: Annotated[Digest, described("The SHA-256 of the seed.")]
    entropy: Annotated[str, described("Each seat's, joined by commas.")]
    seed: Annotated[Digest | None, described("Null until the match is over.")]


class TournamentReference(Struct):
    id: UUID
    round: Count

    @classmethod
    def of(cls, match: models.Match) -> "TournamentReference | None":
        if match.tournament_id is None or match.tournament_round is None:
            return None
        return cls(match.tournament_id, match.tournament_round)


class PlayedOnFrom(Struct):
    match_id: UUID
    seq: Annotated[Count, described("That of the step in the original's replay.")]

    @classmethod
    def of(cls, match: models.Match) -> "PlayedOnFrom | None":
        if match.from_match is None or match.from_seq is None:
            return None
        return cls(match.from_match, match.from_seq)


class PublicMatch(Struct):
    """What is the same for everyone who may see a match."""

    id: UUID
    status: MatchStatus
    version: Annotated[Count, described("The `seq` of the latest event.")]
    created_at: Time
    finished_at: Time | None
    rules: Rules
    rated: bool
    pool: Pool | None
    unrated_reason: UnratedReason | None
    with_guests: Annotated[
        bool, described("Whether a guest may join it even if rated, which then makes it unrated.")
    ]
    practice: Annotated[bool, described("Whether its creator chose the deals.")]
    imported: Annotated[bool, described("Whether it was made from a record.")]
    visibility: Visibility
    turn_seconds: Annotated[Count | None, described("A person's time for a move, if limited.")]
    seats: list[Seat]
    turn: Annotated[SeatNumber | None, described("The seat to move. Null unless active.")]
    deadline: Annotated[Time | None, described("When the turn is forfeit, or the table cancelled.")]
    result: MatchEndedEvent | None
    rematch_id: UUID | None
    tournament: Annotated[TournamentReference | None, described("Null outside a tournament.")]
    club_id: Annotated[UUID | None, described("Set for a match among a club's members.")]
    fairness: Annotated[Fairness | None, described("Null when no seed made the deals.")]
    origin: Annotated[
        PlayedOnFrom | None, described("The position that it was played on from, if any.")
    ] = field(name="from")
    copied_until: Annotated[
        Count | None, described("If it was played on, the `seq` of the last event copied in.")
    ]


def public_match(table: Table) -> PublicMatch:
    match, fairness = table.match, fairness_of(table)
    return PublicMatch(
        id=match.id,
        status=match.status,
        version=match.version,
        created_at=rfc3339(match.created_at),
        finished_at=rfc3339_or_none(match.finished_at),
        rules=Rules(preset=match.preset, **match.options),
        rated=match.pool is not None,
        pool=match.pool,
        unrated_reason=match.unrated_reason,
        with_guests=match.with_guests,
        practice=match.is_practice,
        imported=match.is_imported,
        visibility=match.visibility,
        turn_seconds=match.turn_seconds,
        seats=[Seat.of(seat, match.snapshot["state"]) for seat in table.seats],
        turn=match.turn,
        deadline=rfc3339_or_none(match.deadline),
        result=match.snapshot["result"] and event_of(match.snapshot["result"]),
        rematch_id=match.rematch_id,
        tournament=TournamentReference.of(match),
        club_id=match.club_id,
        fairness=Fairness(*fairness) if fairness else None,
        origin=PlayedOnFrom.of(match),
        copied_until=match.copied_until,
    )


class Match(PublicMatch, kw_only=True):
    """A match, with the position as the caller may see it."""

    hand: Annotated[Hand | None, described("Null until the first deal.")]
    hand_result: Annotated[HandEndedEvent | None, described("How the latest hand ended.")]
    you: Annotated[You | None, described("Null for a spectator.")]
    events: Annotated[list[Event] | None, described("Null unless you sent `after`.")]

    @classmethod
    def of(cls, table: Table, player: Player | None, after: int | None = None) -> "Match":
        """With the events that followed the version `after`, if one is given."""
        match, seat = table.match, table.seat_of(player)
        seen = engine.view(table.state, seat.number if seat else None)
        if match.is_imported:
            seen = seen._replace(history=table.state.history)
        return cls(
            *astuple(public_match(table)),
            hand=Hand.of(match, seen) if seen.hand_number else None,
            hand_result=match.snapshot["hand_result"] and event_of(match.snapshot["hand_result"]),
            you=You.of(match, seat, seen) if seat else None,
            events=None if after is None else events_after(table, player, after),
        )
