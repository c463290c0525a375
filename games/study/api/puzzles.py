"""Setting a puzzle, and judging its answer."""

from typing import Annotated
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.serializers import StrictSerializer
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.types import Chance, Count, described, named
from games import cpu, engine, models
from games.history.api.replays import MoveSeq
from games.models.study import PuzzleSource
from games.play.serializers import MoveSerializer
from games.play.views.base import TableView
from games.study.api.positions import Position, RankedMoves, ranked_moves
from games.study.limits import spend_on_log, spend_on_position
from games.study.services import puzzles
from games.study.services.positions import judge, move_at, puzzle_position
from games.study.services.puzzles import events_behind, puzzle_of, tally_of
from players.tokens.base import CallerView
from players.tokens.scopes import requires

Advice = Annotated[cpu.Advice, named("Advice")]

_A_PLAY = examples({"A play": {"tile": "3-5", "end": "left"}})
_ILLEGAL = ("tile_not_held", "tile_does_not_fit", "end_required", "must_play")


class Puzzle(Struct):
    id: UUID
    source: PuzzleSource
    position: Position


class PuzzleVerdict(Struct):
    correct: Annotated[bool, described("Whether a review would find no mistake in your move.")]
    loss: Annotated[Chance, described("How much higher the best move's chance is.")]
    moves: RankedMoves
    reason: Annotated[
        str | None,
        described("What most favours the best move over yours, or if yours is best, the next."),
    ]
    advice: Annotated[Advice | None, described("The piece of advice that `reason` follows.")]
    match_id: Annotated[UUID | None, described("Where you met it. Null for the computer's.")]
    seq: MoveSeq | None

    @classmethod
    def of(
        cls, state: engine.State, move: engine.Move, match_id: UUID | None, seq: int | None
    ) -> "PuzzleVerdict":
        correct, loss, reason = judge(state, move)
        return cls(
            correct=correct,
            loss=loss,
            moves=ranked_moves(engine.view(state, state.turn)),
            reason=reason.text if reason else None,
            advice=reason.advice if reason else None,
            match_id=match_id,
            seq=seq,
        )


class PuzzleTally(Struct):
    solved: Count
    streak: Annotated[Count, described("Solved in a row. A wrong answer or a skip ends it.")]
    best_streak: Count

    @classmethod
    def of(cls, tally: models.PuzzleTally) -> "PuzzleTally":
        return cls(tally.solved, tally.streak, tally.best_streak)


class NextPuzzleView(CallerView):
    @in_lane(Lane.HEAVY)
    @requires("play")
    @extend_schema(
        operation_id="get_next_puzzle",
        tags=["puzzles"],
        responses={200: OpenApiResponse(Puzzle, "The same, until you answer or err anew.")},
    )
    def get(self, request: Request) -> Response:
        """Get a puzzle.

        It is a mistake of yours, from your latest match first, or else a position from the
        computer's own play. One that you fail comes back after five others or more.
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
        examples=_A_PLAY,
        responses={200: OpenApiResponse(PuzzleVerdict, "How good the move is.")},
        extensions=refusals(*_ILLEGAL),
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
        state, _ = puzzle_position(puzzle)
        verdict = PuzzleVerdict.of(state, move, puzzle.match_id, puzzle.seq)
        puzzles.settle(self.caller, puzzle, "solved" if verdict.correct else "failed")
        return Response(verdict)


class SkipView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="skip_puzzle",
        tags=["puzzles"],
        request=None,
        responses={204: OpenApiResponse(description="It will not be set again.")},
    )
    def post(self, request: Request, puzzle_id: UUID) -> Response:
        """Skip a puzzle.

        It ends your streak. For one that you have answered or skipped, it changes nothing.
        """
        self.body(StrictSerializer)
        spend_on_position(request)
        puzzles.settle(self.caller, puzzle_of(self.caller, puzzle_id), "skipped")
        return Response(status=204)


class TallyView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="get_puzzle_tally",
        tags=["puzzles"],
        responses={200: OpenApiResponse(PuzzleTally, "Only you can read it.")},
    )
    def get(self, request: Request) -> Response:
        """Count the puzzles that you have solved."""
        return Response(PuzzleTally.of(tally_of(self.caller)))


class PositionAnswerView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("play")
    @extend_schema(
        operation_id="answer_position",
        tags=["puzzles"],
        parameters=[OpenApiParameter("seq", int, "path", description="A replay step's `seq`.")],
        request=MoveSerializer,
        examples=_A_PLAY,
        responses={200: OpenApiResponse(PuzzleVerdict, "How good the move is.")},
        extensions=refusals(
            "match_not_finished", *_ILLEGAL, "must_lead", "must_draw", "boneyard_empty"
        ),
    )
    def post(self, request: Request, match_id: UUID, seq: int) -> Response:
        """Try a position of a finished match as a puzzle.

        Nothing is stored or counted, since the replay shows the answer.
        """
        move = self.body(MoveSerializer)["chosen"]
        spend_on_position(request)
        spend_on_log(request, self.table.match.version)
        state, _ = move_at(self.table, seq)
        return Response(PuzzleVerdict.of(state, move, match_id, seq))
