"""Exporting and importing portable records."""

from dataclasses import replace
from uuid import UUID

from django.http import StreamingHttpResponse
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from bergen_core.api import rates
from bergen_core.api.links import link_to
from bergen_core.api.openapi import LOCATION, examples, refusals
from bergen_core.api.problems import Problem
from bergen_core.api.renderers import to_json
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from games.history.schemas.records import RECORD_EXAMPLE, Record, RecordFeed
from games.history.selectors.feed import feed_after
from games.history.selectors.logs import record_batches, records_of
from games.history.serializers import FeedQuery
from games.history.services.feed import extend_feed
from games.history.services.importing import import_record
from games.lobby import limits
from games.lobby.selectors.filters import FINISHED
from games.lobby.serializers.filters import FilterQuery, filters_of
from games.play.schemas.matches import Match
from games.play.views.base import TableView, ViewerView
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from games.records import InvalidRecord, read_record
from players.accounts.selectors import player_named
from players.tokens.scopes import requires

_FEED_PAGES = rates.Rate("pages of the feed for one address", 600, 60)


class RecordView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="get_record",
        tags=["history"],
        responses={200: OpenApiResponse(Record, "The record.")},
        extensions=refusals("match_not_finished"),
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Export a finished match.

        `bergen verify` checks a record offline, and any Bergen service can import it.
        """
        self.table.require_finished()
        return Response(Record.of(records_of([self.table])[0]))


class ExportView(ViewerView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @reads_query(FilterQuery)
    @extend_schema(
        operation_id="export_records",
        tags=["history"],
        responses={
            (200, "application/x-ndjson"): OpenApiResponse(
                str, "A `Record` on each line, newest first."
            ),
            # Generators that do not know NDJSON would otherwise drop the answer.
            (200, "application/octet-stream"): bytes,
        },
    )
    def get(self, request: Request, username: str) -> StreamingHttpResponse:
        """Export a player's finished matches.

        Those that you may list, streamed as NDJSON. `since` and `until` go by `finished_at`.
        With `imported=true`, and your own name, it gives your imports instead.
        """
        filters = filters_of(self.query, self.me)
        player = player_named(username)
        finished = replace(filters, player=player, statuses=FINISHED)
        has_any = filters.statuses is None or "finished" in filters.statuses
        if filters.imported:
            # An import seats no account, and is listed only to whoever made it.
            finished, has_any = replace(finished, player=None), has_any and player == self.me
        batches = record_batches(self.viewer, finished) if has_any else []
        return StreamingHttpResponse(
            (b"".join([to_json(Record.of(one)) + b"\n" for one in batch]) for batch in batches),
            content_type="application/x-ndjson",
        )


class RecordsView(IdempotentView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @reads_query(FeedQuery)
    @extend_schema(
        operation_id="list_records",
        tags=["history"],
        auth=[],
        responses={200: OpenApiResponse(RecordFeed, "Oldest first.")},
    )
    def get(self, request: Request) -> Response:
        """Follow every public result.

        Keep the last `cursor` and come back with it, and you get each public finished match
        exactly once. A page of long matches may have fewer than `limit`, so follow `next`. An
        address may ask for 600 pages a minute.
        """
        rates.spend([(_FEED_PAGES, rates.address_of(request))])
        extend_feed()
        page = feed_after(int(self.query["after"]), self.query["limit"])
        cursor = str(page.last_position)
        link = replace_query_param(link_to(request), "after", cursor)
        records = [Record.of(one) for one in page.records]
        return Response(RecordFeed(records, link if page.has_more else None, cursor))

    @in_lane(Lane.HEAVY)
    @requires("play")
    @extend_schema(
        operation_id="import_record",
        tags=["history"],
        parameters=[*IDEMPOTENT, LOCATION],
        request=Record,
        examples=examples({"Two moves and a resignation": RECORD_EXAMPLE}),
        responses={
            200: OpenApiResponse(Match, "Your earlier import of this match."),
            201: OpenApiResponse(Match, "The imported match."),
        },
        extensions=refusals("invalid_record", "too_many_imports"),
    )
    def post(self, request: Request) -> Response:
        """Import a record.

        Makes a private, finished match that you can replay and review. It counts in no stats,
        and its names belong to no account. A record with the same rules, seats, deals and moves
        as one of your imports gives that one.
        """
        if self.sent == {}:
            detail = "The body is empty. Send a record, as `GET matches/{id}/record/` gives it."
            raise Problem("invalid_record", detail)
        address = rates.address_of(request)
        try:
            record = read_record(self.sent)
            rates.spend([(limits.IMPORTED_MOVES, address)], len(record.actions))
            return self.answer(lambda: import_record(self.caller, record, address))
        except InvalidRecord as error:
            raise Problem("invalid_record", str(error)) from None
