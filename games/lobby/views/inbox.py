from django.http import HttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request

from bergen_core.api.openapi import CONDITIONAL, UNCHANGED
from bergen_core.api.renderers import tagged
from bergen_core.realtime.long_poll import Hold, held, may_hold
from bergen_core.realtime.topics import topic_versions_of
from games.lobby.schemas.listings import Inbox
from games.lobby.selectors.inbox import inbox_of
from games.lobby.serializers.filters import InboxQuery
from games.play.selectors.topic_versions import player_topics
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class InboxView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="get_inbox",
        tags=["play"],
        parameters=[InboxQuery, *CONDITIONAL],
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
        query = self.query(InboxQuery)
        wait = query["wait"]
        topics = [player_topics.topic(self.caller.pk)]
        # Read before the inbox, so that a change in between makes these stale, not the inbox.
        versions = topic_versions_of(topics) if may_hold(request, wait) else None
        inbox = Inbox.of(inbox_of(self.caller), self.caller, with_position="include" in query)
        response = tagged(request, inbox)
        if versions and response.status_code == 304:
            return held(Hold(versions, wait))
        return response
