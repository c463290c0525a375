from typing import Annotated, Literal

from msgspec import Struct

from bergen_core.types import Chance, Count, described, named
from games import cpu
from games.history.schemas.replays import MoveSeq
from games.play.schemas.words import MoveType, SeatNumber, Side, Tile


class ReviewedMove(Struct):
    type: MoveType
    tile: Tile | None
    end: Side | None


class Choice(Struct):
    seq: MoveSeq
    seat: SeatNumber
    played: ReviewedMove
    best: ReviewedMove
    win_chance: Annotated[Chance, described("Of winning the match, after the move played.")]
    loss: Annotated[Chance, described("How much higher the best move's chance was.")]
    judgement: Annotated[cpu.Judgement, named("Judgement")]


class SeatReview(Struct):
    seat: SeatNumber
    accuracy: Annotated[float, described(minimum=0, maximum=100)]
    mistakes: Count
    blunders: Count
    luck: Annotated[float, described("The chance of winning that deals and draws gave or took.")]
    earned: Annotated[Chance, described("The result, 1 or 0, less `luck`.")]
    choices: Annotated[Count, described("How many of its moves had an alternative.")]


class Review(Struct):
    seats: list[SeatReview]
    choices: list[Choice]


class PendingReview(Struct):
    status: Literal["pending"]
