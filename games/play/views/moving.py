"""What a seat does in a running match."""

from uuid import UUID

from django.db import Error as DatabaseError
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import examples, refusals
from bergen_core.api.serializers import StrictSerializer
from bergen_core.api.views import reads_query
from bergen_core.realtime.long_poll import held, may_hold
from games.play.schemas.matches import Match
from games.play.serializers import MoveSerializer, WatchQuery
from games.play.services import turns
from games.play.services.receipts import Outcome
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from games.play.views.waiting import MatchWait, WaitStart
from players.tokens.scopes import requires

ILLEGAL_MOVE_CODES = (
    "tile_not_held",
    "must_lead",
    "tile_does_not_fit",
    "end_required",
    "must_play",
    "must_draw",
    "boneyard_empty",
)
MOVE_EXAMPLES = {
    "A legal move unchanged": {
        "type": "play",
        "tile": "2-4",
        "end": "right",
        "points": 3,
        "version": 6,
    },
    "A tile that fits one end": {"tile": "2-4"},
    "Draw": {"type": "draw"},
}


class MovesView(IdempotentView):
    @requires("play")
    @reads_query(WatchQuery)
    @extend_schema(
        operation_id="make_move",
        tags=["play"],
        parameters=IDEMPOTENT,
        request=MoveSerializer,
        examples=examples(MOVE_EXAMPLES),
        responses={200: OpenApiResponse(Match, "The move is saved.")},
        extensions=refusals(
            "not_seated", "match_not_active", "stale_version", "not_your_turn", *ILLEGAL_MOVE_CODES
        ),
    )
    def post(self, request: Request, match_id: UUID) -> HttpResponse:
        """Play, draw or pass.

        Post an entry of `you.legal_moves`, or of a hint, unchanged. Its `version` keeps a
        repeated request from landing on a later turn. With `wait`, the answer comes when it is
        your turn again or the match is over, and `after` adds the events since.
        """
        body, after = self.body(MoveSerializer), self.query.get("after")
        receipt = self.unsaved_receipt()
        outcome = turns.move(turns.Submitted(self.token, match_id, **body, receipt=receipt))
        if not outcome.replayed:
            rates.refund(rates.request_rates(request), turns.REQUESTS_EARNED_BY_A_MOVE)
        try:
            response = self.answer_with(outcome, after)
        except DatabaseError:
            # The move is committed, and must not be reported as failed for want of its events.
            response = self.answer_with(outcome)
        table, seconds = outcome.table, self.query["wait"]
        start = WaitStart(table.match.version, after_own_move=True)
        wait = MatchWait(match_id, self.caller, start, after, seconds)
        if wait.is_over(table) or not may_hold(request, seconds):
            return response
        return held(wait.hold(table)._replace(then_get=f"/api/v1/matches/{match_id}/"), response)


class ResignView(IdempotentView):
    @requires("play")
    @extend_schema(
        operation_id="resign",
        tags=["play"],
        parameters=IDEMPOTENT,
        responses={200: OpenApiResponse(Match, "The match after your forfeit.")},
        extensions=refusals("not_seated", "match_not_active"),
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Resign.

        On anyone's turn. If the others play on, a CPU plays your tiles.
        """
        self.body(StrictSerializer)
        return self.answer(lambda: Outcome(turns.resign(self.caller, match_id)))
