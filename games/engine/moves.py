"""What a seat can do, and the error for what it may not."""

from typing import Literal, NamedTuple, get_args

from games.engine.line import Side
from games.engine.tiles import Tile

MoveType = Literal["play", "draw", "pass"]
ForfeitReason = Literal["resigned", "timeout", "deleted"]

MOVE_TYPES: tuple[MoveType, ...] = get_args(MoveType)
FORFEIT_REASONS: tuple[ForfeitReason, ...] = get_args(ForfeitReason)


class Move(NamedTuple):
    """A play names its tile, and its end unless it leads or the end is plain."""

    type: MoveType
    tile: Tile | None = None
    end: Side | None = None


DRAW = Move("draw")
PASS = Move("pass")


class Forfeit(NamedTuple):
    reason: ForfeitReason


class Action(NamedTuple):
    """One entry of a match's list of moves: who did what."""

    seat: int
    move: Move | Forfeit


class IllegalMove(Exception):
    """A well-formed move that the rules refuse.

    `code` is stable. The message may name the mover's own tiles, and never anyone else's.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
