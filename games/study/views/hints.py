from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from games.play.views.base import TableView
from games.study.schemas import hints as schemas
from games.study.selectors.hints import position_to_hint_at
from players.tokens.scopes import requires


class HintView(TableView):
    @requires("play")
    @extend_schema(
        operation_id="get_hint",
        tags=["play"],
        responses={200: OpenApiResponse(schemas.Hint, "Each legal move, with its chance.")},
        extensions=refusals("not_seated", "hints_not_allowed", "match_not_active", "not_your_turn"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Ask for a hint.

        On your turn, in an unrated match against CPUs alone. It uses only what you can see.
        """
        seen = position_to_hint_at(self.table, self.caller)
        return Response(schemas.Hint.of(seen, self.table.match.version))
