from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import convert
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import RETRY_AFTER, refusals
from bergen_core.api.rates import address_of
from games.play.views.base import TableView
from games.study.schemas import reviews as schemas
from games.study.services import reviews
from players.tokens.scopes import requires


class ReviewView(TableView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_review",
        tags=["history"],
        parameters=[RETRY_AFTER],
        responses={
            200: OpenApiResponse(schemas.Review, "The review."),
            202: OpenApiResponse(schemas.PendingReview, "It is being computed. Ask again."),
        },
        extensions=refusals("match_not_finished", "review_failed"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Review a finished match.

        Judges each move that had an alternative, on what its seat could see. The figures are
        estimates, and may change between releases. You may be waiting for reviews of 10,000
        events at a time, which is some 70 standard matches.
        """
        if review := reviews.ask(self.table, self.viewer.player, address_of(request)):
            return Response(convert(review, schemas.Review))
        return Response(schemas.PendingReview("pending"), 202, headers={"Retry-After": "1"})
