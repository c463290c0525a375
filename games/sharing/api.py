"""`GET matches/{id}/picture/`."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from bergen_core.api.openapi import CONDITIONAL, UNCHANGED
from bergen_core.api.renderers import tagged_bytes
from bergen_core.api.serializers import QuerySerializer
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from games.play.serializers import LARGEST_SEQ
from games.play.views.base import TableView
from games.sharing.drawing import picture_of
from games.sharing.scenes import scene_before
from players.tokens.scopes import requires

KEPT_FOR_A_DAY = "public, max-age=86400"


class PictureQuery(QuerySerializer):
    seq = serializers.IntegerField(
        min_value=1,
        max_value=LARGEST_SEQ,
        required=False,
        help_text="Show the table just before this step. At most the match's `version` plus 1.",
    )


class PictureView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @reads_query(PictureQuery)
    @extend_schema(
        operation_id="get_picture",
        tags=["history"],
        parameters=CONDITIONAL,
        responses={
            (200, "image/png"): OpenApiResponse(OpenApiTypes.BINARY, "A PNG of 1200 by 630."),
            304: UNCHANGED,
        },
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Get a picture of a match.

        The line, the scores and how many tiles each seat holds, as a spectator sees them.
        """
        match = self.table.match
        picture = picture_of(scene_before(match, self.query.get("seq")))
        response = tagged_bytes(request, picture, "image/png")
        # While a match runs even its past may change, if the database is restored.
        if match.is_over and match.visibility != "private":
            response["Cache-Control"] = KEPT_FOR_A_DAY
        return response


urlpatterns = [path("matches/<id:match_id>/picture/", PictureView.as_view())]
