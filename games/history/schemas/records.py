"""`bergen-record/1`, which `games.records` reads and writes, as the API describes it."""

from typing import Annotated, Literal

from msgspec import UNSET, Struct, UnsetType, convert

from bergen_core.times import Time, rfc3339_or_none
from bergen_core.types import described, named
from games import engine, records
from games.play.schemas.matches import Fairness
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

Label = Annotated[str, described(maxLength=LONGEST_LABEL)]


class RecordedSeat(Struct):
    username: Label | None
    level: Level | None


class RecordedMove(Struct):
    """Only a play has `tile` and `end`, and only a forfeit has `reason`."""

    seat: SeatNumber
    type: Annotated[Literal[engine.MoveType, "forfeit"], named("RecordedMoveType")]
    tile: Tile | UnsetType = UNSET
    end: Side | UnsetType | None = UNSET
    reason: ForfeitReason | UnsetType = UNSET


class Record(Struct, kw_only=True):
    """A finished match in portable form. An import ignores fields that it does not know."""

    format: Annotated[str, described(enum=[records.FORMAT])]
    id: Label | UnsetType | None = UNSET
    finished_at: Time | UnsetType | None = UNSET
    rules: Rules
    seats: Annotated[list[RecordedSeat], described(minItems=2, maxItems=4)]
    deals: Annotated[list[Deal], described("One for each hand.")]
    fairness: Fairness | UnsetType | None = UNSET
    moves: list[RecordedMove]
    scores: Scores
    places: Places

    @classmethod
    def of(cls, record: records.Record) -> "Record":
        times = {"finished_at": rfc3339_or_none(record.finished_at)}
        return convert(records.record_json(record) | times, cls)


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
