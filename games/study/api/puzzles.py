"""Setting a puzzle, and judging its answer."""

from typing import Annotated
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.types import Chance, described, named
from games import cpu, engine, models
from games.history.api.replays import MoveSeq
from games.models.study import PuzzleSource
from games.play.serializers import MoveSerializer
from games.study.api.positions import Position, RankedMoves, ranked_moves
from games.study.limits import spend_on_log, spend_on_position
from games.study.services import puzzles
from games.study.services.positions import puzzle_position
from games.study.services.puzzles import events_behind, puzzle_of
from players.tokens.base import CallerView
from players.tokens.scopes import requires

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


class NextPuzzleView(CallerView):
    @in_lane(Lane.HEAVY)
    @requires("play")
    @extend_schema(
        operation_id="get_next_puzzle",
        tags=["puzzles"],
        responses={200: OpenApiResponse(Puzzle, "The same one, until you answer it.")},
    )
    def get(self, request: Request) -> Response:
        """Get a puzzle.

        It is your worst mistake that you have not put right, or else a position from the
        computer's own play. One that you fail comes back after five others.
        """
        spend_on_position(request)
        puzzle = puzzles.pose(self.caller)
        spend_on_log(request, events_behind(puzzle))
        state, preset = puzzle_position(puzzle)
        position = Position.of(engine.view(state, state.turn), preset)
        return Response(Puzzle(puzzle.pk, puzzle.source, position))


class AnswerView(CallerView):
    @in_lane(Lane.HEAVY)
    @requires("play")
    @extend_schema(
        operation_id="answer_puzzle",
        tags=["puzzles"],
        request=MoveSerializer,
        examples=examples({"A play": {"tile": "3-5", "end": "left"}}),
        responses={200: OpenApiResponse(PuzzleVerdict, "How good the move is.")},
        extensions=refusals("tile_not_held", "tile_does_not_fit", "end_required", "must_play"),
    )
    def post(self, request: Request, puzzle_id: UUID) -> Response:
        """Answer a puzzle.

        Only the first answer counts. Later ones are judged and change nothing, so it is safe to
        retry, or to try the other moves.
        """
        move = self.body(MoveSerializer)["chosen"]
        puzzle = puzzle_of(self.caller, puzzle_id)
        spend_on_position(request)
        spend_on_log(request, events_behind(puzzle))
        return Response(PuzzleVerdict.of(puzzle, *puzzles.answer(puzzle, move)))
