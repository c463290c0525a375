"""What one seat may know, built up from the state field by field."""

from typing import NamedTuple

from games.engine.events import Drew, Played, TurnEvent
from games.engine.legality import legal_moves
from games.engine.line import Line, header_of, header_points, lay
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.tiles import Tile


class SeatView(NamedTuple):
    """All that a person or a CPU is given. A spectator's has `seat` None and no tiles."""

    rules: Rules
    seat: int | None
    turn: int | None
    scores: tuple[int, ...]
    tile_counts: tuple[int, ...]
    hand_number: int
    line: Line
    boneyard_count: int
    history: tuple[TurnEvent, ...]
    tiles: tuple[Tile, ...]
    legal_moves: tuple[Move, ...]

    @property
    def lead_index(self) -> int | None:
        """Where in `line` the first tile lies, or None before the lead."""
        if not self.line:
            return None
        return sum(isinstance(event, Played) and event.end == "left" for event in self.history)

    def points(self, move: Move) -> int:
        """The header points that one of `legal_moves` would score."""
        if move.tile is None or self.seat is None:
            return 0
        header = header_of(lay(self.line, move.tile, move.end))
        return header_points(self.rules, header, self.scores[self.seat])


def view(state: State, seat: int | None) -> SeatView:
    """The match as `seat` sees it, or as a spectator does if that is None."""
    return SeatView(
        rules=state.rules,
        seat=seat,
        turn=state.turn,
        scores=state.scores,
        tile_counts=tuple(map(len, state.seat_tiles)),
        hand_number=state.hand_number,
        line=state.line,
        boneyard_count=len(state.boneyard),
        history=tuple([turn_seen_by(event, seat) for event in state.history]),
        tiles=() if seat is None else state.seat_tiles[seat],
        legal_moves=legal_moves(state) if seat == state.turn else (),
    )


def turn_seen_by(event: TurnEvent, seat: int | None) -> TurnEvent:
    return Drew(event.seat, None) if type(event) is Drew and event.seat != seat else event
