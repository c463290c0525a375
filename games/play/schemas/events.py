"""Events as a caller may see them. A stored field that no struct here names is never shown."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from msgspec import Struct, convert

from bergen_core.times import Time, rfc3339
from bergen_core.types import Count, described, named
from games.engine.storage import Json
from games.models import Move
from games.models.match import CancelReason
from games.play.schemas.words import (
    ForfeitReason,
    HandEnding,
    Header,
    Line,
    Places,
    Scores,
    SeatNumber,
    Side,
    Tile,
)
from games.play.selectors.tables import Table
from players.models import Player


class _Event(Struct, tag_field="type"):
    seq: Annotated[Count, described("Counts from 1 with no gaps, alike for every viewer.")]
    at: Time
    hand_number: Annotated[Count | None, described("Null before the first deal.")]


class SeatTakenEvent(_Event, tag="seat_taken"):
    seat: SeatNumber


class SeatLeftEvent(_Event, tag="seat_left"):
    seat: SeatNumber


class HandStartedEvent(_Event, tag="hand_started"):
    leader: SeatNumber
    tiles: Annotated[list[Tile] | None, described("Yours. Null for a spectator.")]
    tile_counts: list[Count]
    boneyard_count: Count


class PlayedEvent(_Event, tag="played"):
    seat: SeatNumber
    tile: Tile
    end: Annotated[Side | None, described("Null for a lead.")]
    header: Header | None
    points: Count
    scores: Scores


class DrewEvent(_Event, tag="drew"):
    seat: SeatNumber
    tile: Annotated[Tile | None, described("Null for all but the seat that drew.")]


class PassedEvent(_Event, tag="passed"):
    seat: SeatNumber


class HandEndedEvent(_Event, tag="hand_ended"):
    reason: HandEnding
    winner: SeatNumber | None
    points: Count
    scores: Scores
    seat_tiles: Annotated[list[list[Tile]], described("What each seat had left, sorted.")]
    line: Line


class ForfeitedEvent(_Event, tag="forfeited"):
    seat: SeatNumber
    reason: ForfeitReason


class MatchEndedEvent(_Event, tag="match_ended"):
    reason: Annotated[Literal["target", "forfeit", "cancelled"], named("MatchEnding")]
    winner: Annotated[SeatNumber | None, described("The seat alone in first place, if one is.")]
    places: Annotated[Places | None, described("Null if cancelled.")]
    scores: Scores
    cancel_reason: Annotated[
        CancelReason | None, described("Null unless cancelled, and where no reason was stored.")
    ]
    cancelled_by: Annotated[SeatNumber | None, described("The seat that cancelled it, if one did.")]


class RatingsUpdatedEvent(_Event, tag="ratings_updated"):
    changes: Annotated[list[int | None], described("One for each seat. Null for a CPU.")]


TurnEvent = Annotated[PlayedEvent | DrewEvent | PassedEvent, named("TurnEvent")]
_AnyEvent = (
    SeatTakenEvent
    | SeatLeftEvent
    | HandStartedEvent
    | PlayedEvent
    | DrewEvent
    | PassedEvent
    | HandEndedEvent
    | ForfeitedEvent
    | MatchEndedEvent
    | RatingsUpdatedEvent
)
Event = Annotated[_AnyEvent, named("Event")]
_BY_TYPE = {struct.__struct_config__.tag: struct for struct in get_args(_AnyEvent)}


class EventList(Struct):
    results: Annotated[list[Event], described("Oldest first.")]
    version: Annotated[Count, described("Send it as the next `after`.")]


def event_of(stored: Json, seat: int | None = None, *, face_up: bool = False) -> Any:
    """The only way from a stored event to a shown one: for `seat`, or else for a spectator.

    `stored` has its `seq`, `at` and `hand_number` beside the log's own fields.
    """
    kind = stored["type"]
    if kind == "drew" and not (face_up or stored["seat"] == seat):
        stored = {**stored, "tile": None}
    elif kind == "hand_started":
        dealt = stored["seat_tiles"]
        own = None if seat is None else dealt[seat]
        stored = {**stored, "tiles": own, "tile_counts": [len(tiles) for tiles in dealt]}
    elif kind == "match_ended":
        stored = {"cancel_reason": None, "cancelled_by": None, **stored}
    return convert(stored, _BY_TYPE[kind])


def events_after(table: Table, watcher: Player | None, after: int) -> list[Event]:
    """As `watcher` may see them."""
    seat, face_up = table.seat_of(watcher), table.match.is_imported
    number = seat.number if seat else None
    return events_of(table.log_after(after), number, after=after, face_up=face_up)


def events_of(
    entries: Iterable[Move], seat: int | None = None, *, after: int = 0, face_up: bool = False
) -> list[Event]:
    """The events of these rows of the log, from the one that follows `after`."""
    events = []
    for entry in entries:
        shared = {"at": rfc3339(entry.at), "hand_number": entry.hand_number}
        for seq, stored in enumerate(entry.events, entry.first_seq):
            if seq > after:
                events.append(event_of({**stored, **shared, "seq": seq}, seat, face_up=face_up))
    return events
