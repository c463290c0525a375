"""A whole match at one moment, hidden tiles included."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.events import SeatTiles, TurnEvent
from games.engine.line import Line
from games.engine.rules import SEAT_COUNTS, InvalidRules, Rules
from games.engine.tiles import Tile
from games.engine.words import gettext as _


class State(NamedTuple):
    """Immutable. Show a player `view(state, seat)`, never this."""

    rules: Rules
    scores: tuple[int, ...]
    seat_tiles: SeatTiles
    # The seats that the computer has played from the start.
    cpus: tuple[int, ...] = ()
    hand_number: int = 0
    # None before a deal, and once the match is over.
    turn: int | None = None
    line: Line = ()
    boneyard: tuple[Tile, ...] = ()
    # The tile that must open this hand, until it is led.
    forced_lead: Tile | None = None
    history: tuple[TurnEvent, ...] = ()
    last_hand_winner: int | None = None
    # Seats, in the order in which they forfeited.
    forfeits: tuple[int, ...] = ()
    places: tuple[int, ...] | None = None

    def __repr__(self) -> str:
        # A state that reaches a log or a traceback must not show its tiles.
        return f"<State hand={self.hand_number} turn={self.turn} scores={self.scores}>"

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def is_over(self) -> bool:
        return self.places is not None

    @property
    def needs_deal(self) -> bool:
        return self.turn is None and self.places is None

    @property
    def can_draw(self) -> bool:
        return len(self.boneyard) > self.rules.reserve


def new_match(rules: Rules | None = None, *, seats: int = 2, cpus: Iterable[int] = ()) -> State:
    """A match that waits for its first deal, under the standard rules unless given others.

    `cpus` matters only to forfeits: a match ends when no person is left playing.
    """
    if seats not in SEAT_COUNTS:
        raise InvalidRules(_("A match has 2, 3 or 4 seats."))
    return State(rules or Rules.of(seats=seats), (0,) * seats, ((),) * seats, tuple(sorted(cpus)))
