from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from bergen_core.realtime.lanes import Lane, in_lane
from games.history.schemas.replays import Replay
from games.history.selectors.logs import finished_history
from games.play.views.base import TableView
from players.tokens.scopes import requires


class ReplayView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="get_replay",
        tags=["history"],
        responses={200: OpenApiResponse(Replay, "The match, all face up.")},
        extensions=refusals("match_not_finished"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Replay a finished match.

        Each deal and each move, with the position that followed.
        """
        return Response(Replay.of(finished_history(self.table), self.watcher))
