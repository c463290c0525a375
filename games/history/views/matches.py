"""The address of one match: `play` answers its GET, and an import can also be deleted."""

from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from games.history.services.importing import delete_import
from games.play.views.watching import MatchView
from players.tokens.scopes import requires


class DeletableMatchView(MatchView):
    @requires("play")
    @extend_schema(
        operation_id="delete_import",
        tags=["history"],
        responses={204: OpenApiResponse(description="The import is gone.")},
        extensions=refusals("not_an_import"),
    )
    def delete(self, request: Request, match_id: UUID) -> Response:
        """Delete one of your imports.

        A match that was played here is part of its players' history, and stays.
        """
        delete_import(self.caller, match_id)
        return Response(status=204)
