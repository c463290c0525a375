from typing import Annotated
from uuid import UUID

from msgspec import Struct

from bergen_core.types import Chance, described, named
from games import cpu, engine, models
from games.history.schemas.replays import MoveSeq
from games.models.puzzle import PuzzleSource
from games.study.schemas.positions import Position, RankedMoves, ranked_moves

Advice = Annotated[cpu.Advice, named("Advice")]


class Puzzle(Struct):
    id: UUID
    source: PuzzleSource
    position: Position


class PuzzleVerdict(Struct):
    correct: Annotated[bool, described("Whether a review would find no mistake in your move.")]
    loss: Annotated[Chance, described("How much higher the best move's chance is.")]
    moves: RankedMoves
    advice: Annotated[
        Advice | None,
        described("What most favours the best move over yours, or if yours is best, the next."),
    ]
    match_id: Annotated[UUID | None, described("Where you met it. Null for the computer's.")]
    seq: MoveSeq | None

    @classmethod
    def of(
        cls, puzzle: models.Puzzle, seen: engine.SeatView, verdict: cpu.Verdict
    ) -> "PuzzleVerdict":
        return cls(
            correct=verdict.correct,
            loss=verdict.loss,
            moves=ranked_moves(seen),
            advice=verdict.advice,
            match_id=puzzle.match_id,
            seq=puzzle.seq,
        )
