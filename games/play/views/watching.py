"""Reading a match, and waiting for it to change."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import CONDITIONAL, UNCHANGED
from bergen_core.api.renderers import tagged, to_json
from bergen_core.realtime.long_poll import asking, held, may_hold
from bergen_core.realtime.notices import topic
from games.play.schemas.events import Event, EventList, events_of
from games.play.schemas.matches import Match
from games.play.selectors.events import log_after
from games.play.serializers import AfterQuery, WatchQuery
from games.play.views.base import TableView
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


class WatchingView(TableView):
    def events_after(self, after: int) -> list[Event]:
        match, seat = self.table.match, self.table.seat_of(self.watcher)
        number = seat.number if seat else None
        return events_of(log_after(match, after), number, after=after, face_up=match.is_imported)

    def hold(self, seconds: float | None, resume: int | None = None) -> HttpResponse:
        match = self.table.match
        # Once a match is dealt a spectator stays one, and all spectators see the same.
        shared = match.status != "waiting" and match.visibility != "private"
        return held(
            self.request,
            {topic("match", match.pk): match.version},
            seconds,
            resume=resume,
            shared=shared and self.table.seat_of(self.watcher) is None,
        )


class MatchView(WatchingView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_match",
        tags=["play"],
        parameters=[WatchQuery, *CONDITIONAL],
        responses={200: OpenApiResponse(Match, "The match as you may see it."), 304: UNCHANGED},
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Read a match, or wait for your turn.

        With `wait`, the answer comes when it is your turn or the match is over, and for a
        spectator at the next change. With `after` as well, it comes at the first later event.
        """
        query = self.query(WatchQuery)
        table, after = self.table, query.get("after")
        if may_hold(request, query["wait"]):
            first_seen = asking(request).resume or table.match.version
            if not self._has_news(after, first_seen):
                return self.hold(query["wait"], resume=first_seen)
        events = None if after is None else self.events_after(after)
        return tagged(request, Match.of(table, self.watcher, events))

    def _has_news(self, after: int | None, first_seen: int) -> bool:
        match = self.table.match
        if after is not None:
            return match.version > after
        if seat := self.table.seat_of(self.watcher):
            return match.is_over or (match.turn == seat.number and not seat.forfeit)
        return match.is_over or match.version > first_seen


class EventsView(WatchingView):
    @requires("anyone")
    @extend_schema(
        operation_id="list_events",
        tags=["play"],
        parameters=[WatchQuery],
        responses={200: OpenApiResponse(EventList, "The events as you may see them.")},
    )
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        """Read events, or wait for the next.

        Every event after `after`, unpaged. With `wait`, the answer comes as soon as one exists.
        """
        query = self.query(WatchQuery)
        match, after = self.table.match, query.get("after", 0)
        if match.version <= after and may_hold(request, query["wait"]):
            return self.hold(query["wait"])
        return Response(EventList(self.events_after(after), match.version))


class StreamView(WatchingView):
    @requires("anyone")
    @extend_schema(
        operation_id="stream_events",
        tags=["play"],
        parameters=[AfterQuery, _LAST_EVENT_ID],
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
        match, events = self.table.match, self.events_after(after)
        if match.is_settled and not events:
            return Response(status=204)
        if match.is_settled:
            response = HttpResponse()
        else:
            response = self.hold(None, resume=max(after, match.version))
        response.content = b"".join(
            [b"id: %d\ndata: %b\n\n" % (event.seq, to_json(event)) for event in events]
        )
        response["Content-Type"] = "text/event-stream"
        response["Cache-Control"] = "no-store"
        # nginx would otherwise collect the events before passing them on.
        response["X-Accel-Buffering"] = "no"
        return response

    def _last_seen(self) -> int:
        if (resume := asking(self.request).resume) is not None:
            return resume
        if last_event_id := self.request.META.get("HTTP_LAST_EVENT_ID"):
            try:
                return int(AfterQuery().fields["after"].run_validation(last_event_id))
            except ValidationError as refusal:
                raise ValidationError({"Last-Event-ID": refusal.detail}) from None
        return int(self.query(AfterQuery).get("after", 0))
