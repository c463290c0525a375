"""Reading a match, and waiting for it to change."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import CONDITIONAL, UNCHANGED
from bergen_core.api.renderers import tagged, to_json
from bergen_core.api.views import reads_query
from bergen_core.realtime.long_poll import held, may_hold, poll_context
from games.play.schemas.events import EventList, events_after
from games.play.schemas.matches import Match
from games.play.selectors import recent_tables
from games.play.serializers import AfterQuery, WatchQuery
from games.play.views.base import TableView
from games.play.views.waiting import MatchWait, WaitStart, hold_on
from players.tokens.scopes import requires

# No type: some tools take it for the whole body, and others for each message.
_STREAM = {
    "examples": [
        'id: 7\ndata: {"type":"passed","seq":7,"at":"2026-12-25T10:00:00.000Z",'
        '"hand_number":1,"seat":1}\n\n'
    ],
}
_LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID",
    str,
    "header",
    description="The last `seq` that you have. It overrides `after`.",
)


class MatchView(TableView):
    @requires("anyone")
    @reads_query(WatchQuery)
    @extend_schema(
        operation_id="get_match",
        tags=["play"],
        parameters=CONDITIONAL,
        responses={200: OpenApiResponse(Match, "The match as you may see it."), 304: UNCHANGED},
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Read a match, or wait for your turn.

        With `wait`, the answer comes when it is your turn or the match is over, and for a
        spectator at the next change. With `after` as well, it comes at the first later event.
        On a finished match, a wait with `after` or `If-None-Match` hears of a rematch.
        """
        may_wait = may_hold(request, self.query["wait"])
        if may_wait and self._must_wait():
            return held(self._wait().hold(self.table))
        response = tagged(request, Match.of(self.table, self.watcher, self.query.get("after")))
        if may_wait and response.status_code == 304 and self.table.match.status == "finished":
            return held(self._wait().hold(self.table))
        return response

    def _wait(self) -> MatchWait:
        match = self.table.match
        start = poll_context(self.request).resume or WaitStart(match.version, match.rematch_id)
        return MatchWait(match.pk, self.watcher, start, self.query.get("after"), self.query["wait"])

    def _must_wait(self) -> bool:
        """It may wait on a cached table, since a version that is stale wakes it again."""
        is_first = poll_context(self.request).reason == "first"
        if is_first and (kept := recent_tables.recall(self.kwargs["match_id"])):
            self.table = self.checked(kept)
            if not self._wait().is_over(kept):
                return True
            del self.table
        return not self._wait().is_over(self.table)


class EventsView(TableView):
    @requires("anyone")
    @reads_query(WatchQuery)
    @extend_schema(
        operation_id="list_events",
        tags=["play"],
        responses={200: OpenApiResponse(EventList, "The events as you may see them.")},
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Read events, or wait for the next.

        Every event after `after`, unpaged. With `wait`, the answer comes as soon as one exists.
        """
        match, after = self.table.match, self.query.get("after", 0)
        if match.version <= after and may_hold(request, self.query["wait"]):
            return held(hold_on(self.table, self.watcher, self.query["wait"]))
        return Response(EventList(events_after(self.table, self.watcher, after), match.version))


class StreamView(TableView):
    @requires("anyone")
    @reads_query(AfterQuery)
    @extend_schema(
        operation_id="stream_events",
        tags=["play"],
        parameters=[_LAST_EVENT_ID],
        responses={
            (200, "text/event-stream"): OpenApiResponse(_STREAM, "The stream."),
            204: OpenApiResponse(description="The match is over, and you have all of its events."),
        },
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Follow a match as Server-Sent Events.

        Each message has an `Event` as its `data` and that event's `seq` as its `id`. A comment
        comes every 15 seconds, and the stream closes after the last event. `EventSource` cannot
        send a token, so a seated player's browser uses `fetch`.
        """
        after = self._last_seen()
        match, events = self.table.match, events_after(self.table, self.watcher, after)
        if match.is_settled and not events:
            return Response(status=204)
        if match.is_settled:
            response = HttpResponse()
        else:
            response = held(
                hold_on(self.table, self.watcher, None, resume=max(after, match.version))
            )
        response.content = b"".join(
            [b"id: %d\ndata: %b\n\n" % (event.seq, to_json(event)) for event in events]
        )
        response["Content-Type"] = "text/event-stream"
        response["Cache-Control"] = "no-store"
        # nginx would otherwise collect the events before passing them on.
        response["X-Accel-Buffering"] = "no"
        return response

    def _last_seen(self) -> int:
        if (resume := poll_context(self.request).resume) is not None:
            return int(resume)
        if last_event_id := self.request.META.get("HTTP_LAST_EVENT_ID"):
            try:
                return int(AfterQuery().fields["after"].run_validation(last_event_id))
            except ValidationError as refusal:
                raise ValidationError({"Last-Event-ID": refusal.detail}) from None
        return int(self.query.get("after", 0))
