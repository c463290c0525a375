"""Reading a match, and waiting for it to change."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.problems import Problem, invalid
from bergen_core.api.renderers import tagged, to_json
from bergen_core.api.serializers import validated
from bergen_core.realtime.long_poll import asking, held, may_hold
from bergen_core.realtime.notices import topic
from games.api.at_table import TableView
from games.api.queries import AfterQuery, WatchQuery
from games.play.selectors.events import events_after
from games.play.selectors.matches import match_json


class WatchingView(TableView):
    def hold(self, seconds: float | None, resume: int | None = None) -> HttpResponse:
        match = self.table.match
        # Once a match is dealt a spectator stays one, and all spectators see the same.
        shared = match.status != "waiting" and match.visibility != "private"
        return held(
            self.request,
            {topic("match", match.pk): match.version},
            seconds,
            resume=resume,
            shared=shared and self.table.seat_of(self.viewer) is None,
        )


class MatchView(WatchingView):
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        query = self.query(WatchQuery)
        table, after = self.table, query.get("after")
        if may_hold(request, query["wait"]):
            first_seen = asking(request).resume or table.match.version
            if not self._has_news(after, first_seen):
                return self.hold(query["wait"], resume=first_seen)
        events = None if after is None else events_after(table, self.viewer, after)
        return tagged(request, match_json(table, self.viewer, events))

    def _has_news(self, after: int | None, first_seen: int) -> bool:
        match = self.table.match
        if after is not None:
            return match.version > after
        if seat := self.table.seat_of(self.viewer):
            return match.is_over or (match.turn == seat.number and not seat.forfeit)
        return match.is_over or match.version > first_seen


class EventsView(WatchingView):
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        query = self.query(WatchQuery)
        table, after = self.table, query.get("after", 0)
        if table.match.version <= after and may_hold(request, query["wait"]):
            return self.hold(query["wait"])
        events = events_after(table, self.viewer, after)
        return Response({"results": events, "version": table.match.version})


class StreamView(WatchingView):
    def get(self, request: Request, match_id: UUID) -> HttpResponse:
        after = self._last_seen()
        table = self.table
        match, events = table.match, events_after(table, self.viewer, after)
        if match.is_settled and not events:
            return Response(status=204)
        if match.is_settled or request.method == "HEAD":
            response = HttpResponse()
        else:
            response = self.hold(None, resume=max(after, match.version))
        response.content = b"".join(
            [b"id: %d\ndata: %b\n\n" % (event["seq"], to_json(event)) for event in events]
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
                return int(validated(AfterQuery, {"after": last_event_id})["after"])
            except Problem as refusal:
                raise invalid({"Last-Event-ID": refusal.members["errors"]["after"]}) from None
        return int(self.query(AfterQuery).get("after", 0))
