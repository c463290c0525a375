"""The hand in play, built up from the engine's view for one seat."""

from typing import Annotated

from msgspec import Struct

from bergen_core.types import Count, described
from games import engine, models
from games.engine.storage import dump_event
from games.engine.wire import legal_move_json
from games.models.snapshot import event_times
from games.play.schemas.events import TurnEvent, event_of
from games.play.schemas.words import Line, MoveType, Pips, SeatNumber, Side, Tile

LeadIndex = Annotated[
    Count | None, described("Where in `line` the first tile lies. Null until the lead.")
]


class End(Struct):
    pips: Pips
    double: bool


class Ends(Struct):
    left: End
    right: End

    @classmethod
    def of(cls, line: engine.Line) -> "Ends":
        left, right = engine.ends_of(line)
        return cls(End(*left), End(*right))


class Hand(Struct):
    number: Count
    line: Line
    lead_index: LeadIndex
    boneyard_count: Count
    ends: Annotated[Ends | None, described("Null until the lead.")]
    history: list[TurnEvent]

    @classmethod
    def of(cls, match: models.Match, seen: engine.SeatView) -> "Hand":
        number, face_up = seen.hand_number, match.is_imported
        history = [
            event_of(
                {**dump_event(event), "seq": seq, "at": at, "hand_number": number},
                seen.seat,
                face_up=face_up,
            )
            for event, (seq, at) in zip(seen.history, event_times(match.snapshot), strict=True)
        ]
        return cls(
            number=number,
            line=seen.line,
            lead_index=seen.lead_index,
            boneyard_count=seen.boneyard_count,
            ends=Ends.of(seen.line) if seen.line else None,
            history=history,
        )


class LegalMove(Struct):
    type: MoveType
    tile: Tile | None
    end: Side | None
    points: Annotated[Count, described("What the move would score for a header.")]
    version: Count

    @classmethod
    def of(cls, seen: engine.SeatView, move: engine.Move, version: int) -> "LegalMove":
        return cls(**legal_move_json(seen, move), version=version)


class You(Struct):
    seat: SeatNumber
    auto_draw: bool
    tiles: list[Tile]
    legal_moves: Annotated[list[LegalMove], described("Post any one as it is. Empty off turn.")]

    @classmethod
    def of(cls, match: models.Match, seat: models.Seat, seen: engine.SeatView) -> "You":
        moves = seen.legal_moves if match.status == "active" and not seat.forfeit else ()
        return cls(
            seat=seat.number,
            auto_draw=seat.auto_draw,
            tiles=engine.tile_names(seen.tiles),
            legal_moves=[LegalMove.of(seen, move, match.version) for move in moves],
        )
