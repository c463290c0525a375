"""What happens in a match, as the rules report it."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from games.engine.line import Header, Line, Side
from games.engine.moves import ForfeitReason
from games.engine.tiles import Tile

SeatTiles = tuple[tuple[Tile, ...], ...]
HandEnding = Literal["out", "target", "blocked"]


@dataclass(frozen=True, slots=True)
class HandStarted:
    type: ClassVar[str] = "hand_started"
    leader: int
    seat_tiles: SeatTiles = field(repr=False)
    boneyard_count: int


@dataclass(frozen=True, slots=True)
class Played:
    type: ClassVar[str] = "played"
    seat: int
    tile: Tile
    end: Side | None
    header: Header | None
    points: int
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Drew:
    """`tile` is None in the view of any other seat."""

    type: ClassVar[str] = "drew"
    seat: int
    tile: Tile | None = field(repr=False)


@dataclass(frozen=True, slots=True)
class Passed:
    type: ClassVar[str] = "passed"
    seat: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    type: ClassVar[str] = "hand_ended"
    reason: HandEnding
    winner: int | None
    points: int
    scores: tuple[int, ...]
    seat_tiles: SeatTiles
    line: Line


@dataclass(frozen=True, slots=True)
class Forfeited:
    type: ClassVar[str] = "forfeited"
    seat: int
    reason: ForfeitReason


@dataclass(frozen=True, slots=True)
class MatchEnded:
    type: ClassVar[str] = "match_ended"
    reason: Literal["target", "forfeit"]
    winner: int | None
    places: tuple[int, ...]
    scores: tuple[int, ...]


TurnEvent = Played | Drew | Passed
Event = HandStarted | TurnEvent | HandEnded | Forfeited | MatchEnded
