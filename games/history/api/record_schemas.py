"""The portable record as an answer, with what an analyst may ask to have included."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal
from uuid import UUID

from msgspec import UNSET, Struct, UnsetType, convert

from bergen_core.times import Time, rfc3339, rfc3339_or_none
from bergen_core.types import Count, described, named
from games import engine, records
from games.engine.storage import Json
from games.history.services.logs import Recorded, records_of, reviewed_seats
from games.models.hand_results import hands_in
from games.play.schemas.matches import Fairness, public_match
from games.play.schemas.rules import Rules
from games.play.schemas.words import (
    Deal,
    ForfeitReason,
    HandEnding,
    Level,
    Places,
    Scores,
    SeatNumber,
    Side,
    Tile,
)
from games.play.selectors.tables import Table
from games.records.reading import LONGEST_LABEL
from players.models import Pool

RecordPart = Annotated[Literal["hands", "review"], named("RecordPart")]
_FIGURES = ("accuracy", "earned", "luck", "lost")
Label = Annotated[str, described(maxLength=LONGEST_LABEL)]


class RecordedSeat(Struct):
    """`include=review` adds the last four, as the review has them, or null until there is one."""

    username: Label | None
    level: Level | None
    player_id: Annotated[UUID | UnsetType | None, described("Null for a deleted account.")] = UNSET
    bot: bool | UnsetType = UNSET
    rating: Annotated[int | UnsetType | None, described("On sitting down, if rated.")] = UNSET
    accuracy: float | UnsetType | None = UNSET
    earned: float | UnsetType | None = UNSET
    luck: float | UnsetType | None = UNSET
    lost: float | UnsetType | None = UNSET


class RecordedMove(Struct):
    """Only a play has `tile` and `end`, and only a forfeit has `reason`."""

    seat: SeatNumber
    type: Annotated[Literal[engine.MoveType, "forfeit"], named("RecordedMoveType")]
    tile: Tile | UnsetType = UNSET
    end: Side | UnsetType | None = UNSET
    reason: ForfeitReason | UnsetType = UNSET
    at: Annotated[
        Time | UnsetType | None, described("With `include=hands`. Null in an import.")
    ] = UNSET
    points: Annotated[Count | UnsetType, described("For a header. With `include=hands`.")] = UNSET


class RecordedHand(Struct):
    number: Count
    leader: SeatNumber
    reason: Annotated[HandEnding | None, described("Null if a forfeit cut it short.")]
    winner: SeatNumber | None
    points: Annotated[Count, described("What the winner got for it, besides headers.")]
    scores: Annotated[Scores, described("At its end.")]
    moves: Annotated[Count, described("How many of the record's `moves` it had.")]


class Record(Struct, kw_only=True):
    """A finished match in portable form.

    An import ignores fields that it does not know, and those that it cannot check: `created_at`,
    `pool`, and each seat's `player_id`, `bot` and `rating`. So too all that `include` adds.
    """

    format: Annotated[str, described(enum=[records.FORMAT])]
    id: Label | UnsetType | None = UNSET
    created_at: Time | UnsetType | None = UNSET
    finished_at: Time | UnsetType | None = UNSET
    pool: Pool | UnsetType | None = UNSET
    rules: Rules
    seats: Annotated[list[RecordedSeat], described(minItems=2, maxItems=4)]
    deals: Annotated[list[Deal], described("One for each hand.")]
    fairness: Fairness | UnsetType | None = UNSET
    moves: list[RecordedMove]
    scores: Scores
    places: Places
    hands: Annotated[list[RecordedHand] | UnsetType, described("With `include=hands`.")] = UNSET

    @classmethod
    def of_each(cls, tables: Sequence[Table], include: Collection[RecordPart]) -> "list[Record]":
        reviews = reviewed_seats(tables) if "review" in include else {}
        found = []
        for recorded in records_of(tables):
            record = _plain(recorded)
            if "hands" in include:
                _add_hands(record, recorded)
            if "review" in include:
                _add_review(record, reviews.get(recorded.table.match.pk))
            found.append(convert(record, cls))
        return found


def _plain(recorded: Recorded) -> Json:
    match, record = public_match(recorded.table), recorded.record
    portable = records.record_json(record)
    for entry, seat in zip(portable["seats"], match.seats, strict=True):
        entry |= {"player_id": seat.player_id, "bot": seat.bot, "rating": seat.rating}
    times = {"created_at": match.created_at, "finished_at": rfc3339_or_none(record.finished_at)}
    return portable | times | {"pool": match.pool}


def _add_hands(record: Json, recorded: Recorded) -> None:
    actions = [row for row in recorded.log if row.is_action]
    for move, row in zip(record["moves"], actions, strict=True):
        at = None if recorded.table.match.is_imported else rfc3339(row.at)
        move |= {"at": at, "points": row.events[0].get("points", 0)}
    record["hands"] = [
        RecordedHand(
            number=number,
            leader=hand.leader,
            reason=hand.reason,
            winner=hand.winner,
            points=hand.points,
            scores=tuple(hand.scores),
            moves=hand.moves,
        )
        for number, hand in enumerate(hands_in(row.events for row in recorded.log), 1)
    ]


def _add_review(record: Json, figures: list[Json] | None) -> None:
    for number, seat in enumerate(record["seats"]):
        seat |= {name: figures[number][name] if figures else None for name in _FIGURES}
