from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request

from bergen_core.api.openapi import CONDITIONAL, UNCHANGED
from bergen_core.api.views import reads_query
from bergen_core.realtime.long_poll import tagged_or_held
from games.lobby.schemas.listings import Inbox
from games.lobby.selectors.inbox import inbox_of
from games.lobby.serializers.filters import InboxQuery
from games.play.selectors.topic_versions import player_topics
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class InboxView(CallerView):
    @requires("play")
    @reads_query(InboxQuery)
    @extend_schema(
        operation_id="get_inbox",
        tags=["play"],
        parameters=CONDITIONAL,
        responses={
            200: OpenApiResponse(Inbox, "Your turns, invitations, tables and results."),
            304: UNCHANGED,
        },
    )
    def get(self, request: Request) -> HttpResponse:
        """See which matches need you.

        With `wait` and `If-None-Match`, the answer comes when the inbox changes, so one request
        watches all of your matches.
        """

        def read() -> Inbox:
            return Inbox.of(
                inbox_of(self.caller), self.caller, with_position="include" in self.query
            )

        return tagged_or_held(
            request, player_topics.topic(self.caller.pk), self.query["wait"], read
        )
