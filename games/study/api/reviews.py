"""`GET matches/{id}/review/`."""

from typing import Annotated, Literal
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct, convert
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import RETRY_AFTER, refusals
from bergen_core.api.rates import address_of
from bergen_core.types import Chance, Count, described, named
from games import cpu
from games.history.api.replays import MoveSeq
from games.play.schemas.words import MoveType, SeatNumber, Side, Tile
from games.play.views.base import TableView
from games.study.services import reviews
from players.tokens.scopes import requires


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
    lost: Annotated[float, described("The sum of its choices' losses.", minimum=0)]
    result: Annotated[
        Chance, described("1 or 0. Where a forfeit ended its play, its chance by the scores.")
    ]
    earned: Annotated[Chance, described("Its share of the match, by what each seat `lost`.")]
    luck: Annotated[float, described("`result` less `earned`.", minimum=-1, maximum=1)]
    earned_unbounded: Annotated[float, described("Take means over this. It can pass 0 and 1.")]
    choices: Annotated[Count, described("How many of its moves had an alternative.")]


class Review(Struct):
    seats: list[SeatReview]
    choices: list[Choice]


class PendingReview(Struct):
    status: Literal["pending"]


class ReviewView(TableView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_review",
        tags=["history"],
        parameters=[RETRY_AFTER],
        responses={
            200: OpenApiResponse(Review, "The review."),
            202: OpenApiResponse(PendingReview, "It is being computed. Ask again."),
        },
        extensions=refusals("match_not_finished", "review_failed"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Review a finished match.

        Judges each move that had an alternative, on what its seat could see. A match that was
        played on `from` a position is judged from there. The figures are estimates, and may change
        between releases. You may be waiting for reviews of 10,000 events at a time, which is some
        70 standard matches.
        """
        if review := reviews.ask(self.table, self.viewer.player, address_of(request)):
            return Response(convert(review, Review))
        return Response(PendingReview("pending"), 202, headers={"Retry-After": "1"})
