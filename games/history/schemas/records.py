"""`bergen-record/1`, which `games.records` reads and writes, as the API describes it."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import UNSET, Struct, UnsetType, convert

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339_or_none
from bergen_core.types import described, named
from games import engine, records
from games.history.selectors.logs import Recorded
from games.play.schemas.matches import Fairness, public_match
from games.play.schemas.rules import Rules
from games.play.schemas.words import (
    Deal,
    ForfeitReason,
    Level,
    Places,
    Scores,
    SeatNumber,
    Side,
    Tile,
)
from games.records.reading import LONGEST_LABEL
from players.models import Pool

Label = Annotated[str, described(maxLength=LONGEST_LABEL)]


class RecordedSeat(Struct):
    username: Label | None
    level: Level | None
    player_id: Annotated[UUID | UnsetType | None, described("Null for a deleted account.")] = UNSET
    bot: bool | UnsetType = UNSET
    rating: Annotated[int | UnsetType | None, described("On sitting down, if rated.")] = UNSET


class RecordedMove(Struct):
    """Only a play has `tile` and `end`, and only a forfeit has `reason`."""

    seat: SeatNumber
    type: Annotated[Literal[engine.MoveType, "forfeit"], named("RecordedMoveType")]
    tile: Tile | UnsetType = UNSET
    end: Side | UnsetType | None = UNSET
    reason: ForfeitReason | UnsetType = UNSET


class Record(Struct, kw_only=True):
    """A finished match in portable form.

    An import ignores fields that it does not know, and those that it cannot check: `created_at`,
    `pool`, and each seat's `player_id`, `bot` and `rating`.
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

    @classmethod
    def of(cls, recorded: Recorded) -> "Record":
        match, record = public_match(recorded.table), recorded.record
        portable = records.record_json(record)
        for entry, seat in zip(portable["seats"], match.seats, strict=True):
            entry |= {"player_id": seat.player_id, "bot": seat.bot, "rating": seat.rating}
        times = {"created_at": match.created_at, "finished_at": rfc3339_or_none(record.finished_at)}
        return convert(portable | times | {"pool": match.pool}, cls)


class RecordFeed(Page[Record]):
    cursor: Annotated[str, described("Keep it, and send it as `after` to get what is new.")]


RECORD_EXAMPLE = {
    "format": records.FORMAT,
    "id": None,
    "finished_at": "2026-12-25T10:02:00.000Z",
    "rules": {"preset": "standard", **engine.Rules().options()},
    "seats": [{"username": "kari", "level": None}, {"username": None, "level": "medium"}],
    "deals": [engine.tile_names(engine.TILES)],
    "fairness": None,
    "moves": [
        {"seat": 0, "type": "play", "tile": "0-0", "end": None},
        {"seat": 1, "type": "play", "tile": "0-6", "end": "right"},
        {"seat": 0, "type": "forfeit", "reason": "resigned"},
    ],
    "scores": [2, 0],
    "places": [2, 1],
}
