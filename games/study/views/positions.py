from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from bergen_core.realtime.lanes import Lane, in_lane
from games import engine
from games.play.views.base import TableView
from games.study.limits import spend_on_log, spend_on_position
from games.study.schemas.positions import StudiedPosition
from games.study.selectors.positions import move_at
from players.tokens.scopes import requires


class PositionView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="get_position",
        tags=["history"],
        parameters=[OpenApiParameter("seq", int, "path", description="A replay step's `seq`.")],
        responses={200: OpenApiResponse(StudiedPosition, "The position before that step.")},
        extensions=refusals("match_not_finished"),
    )
    def get(self, request: Request, match_id: UUID, seq: int) -> Response:
        """Study a position of a finished match.

        It holds only what the mover could see, and the chances are worked out from that alone.
        """
        match = self.table.match
        spend_on_position(request)
        spend_on_log(request, match.version)
        before, played = move_at(self.table, seq)
        seen = engine.view(before, before.turn)
        return Response(StudiedPosition.of(seq, seen, match.preset, played))
