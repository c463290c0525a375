"""Exporting, importing and deleting portable records."""

from dataclasses import replace
from typing import Annotated
from uuid import UUID

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from bergen_core.api import rates
from bergen_core.api.links import link_to
from bergen_core.api.openapi import LOCATION, examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem
from bergen_core.api.renderers import to_json
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import ChoiceField, QuerySerializer, SeveralField
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.types import described
from games import engine, records
from games.history.api.record_schemas import Record, RecordPart
from games.history.services.feed import feed_after
from games.history.services.importing import delete_import, import_record
from games.history.services.logs import export_batches
from games.lobby import limits
from games.lobby.serializers.filters import FilterQuery, filters_about, filters_of
from games.play.schemas.matches import Match
from games.play.viewers import Viewer
from games.play.views.base import TableView, ViewerView
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from games.play.views.watching import MatchView
from games.records import InvalidRecord, read_record
from players.accounts.selectors import player_named
from players.tokens.scopes import open_to_banned, requires
from players.tokens.services import require_unbanned


class RecordFeed(Page[Record]):
    cursor: Annotated[str, described("Keep it, and send it as `after` to get what is new.")]


RECORD_EXAMPLE = {
    "format": records.FORMAT,
    "id": None,
    "finished_at": "2026-12-25T10:02:00.000Z",
    "rules": {"preset": "standard", **engine.Rules().options()},
    "seats": [{"username": "kari", "level": None}, {"username": None, "level": "medium"}],
    "deals": [engine.tile_names(engine.TILES)],
    "fairness": None,
    "moves": [
        {"seat": 0, "type": "play", "tile": "0-0", "end": None},
        {"seat": 1, "type": "play", "tile": "0-6", "end": "right"},
        {"seat": 0, "type": "forfeit", "reason": "resigned"},
    ],
    "scores": [2, 0],
    "places": [2, 1],
}


class RecordQuery(QuerySerializer):
    include = SeveralField(
        child=ChoiceField(RecordPart),
        max_length=10,
        default=list,
        help_text="`hands` adds each hand's result, and each move's time and points. `review` adds "
        "each seat's figures. One or both, with commas or repeated.",
    )


class ExportQuery(FilterQuery, RecordQuery):
    pass


class FeedQuery(ExportQuery, PageQuery):
    cursor = None  # type: ignore[assignment]
    after = serializers.RegexField(
        r"^[0-9]{1,18}$",
        default="0",
        help_text="The `cursor` of the last answer. By default, the feed's start.",
        error_messages={
            "invalid": gettext_lazy("Send the `cursor` of an earlier answer, as it is.")
        },
    )


_FEED_PAGES = rates.Rate(gettext_noop("Too many pages of the feed for one address"), 600, 60)


class RecordView(TableView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @reads_query(RecordQuery)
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
        return Response(Record.of_each([self.table], self.query["include"])[0])


class ExportView(ViewerView):
    @in_lane(Lane.HEAVY)
    @open_to_banned
    @requires("anyone")
    @reads_query(ExportQuery)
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
        player, include = player_named(username), self.query["include"]
        viewer = self.viewer
        if player == self.me and player.is_banned:
            # Their account's export leads here, and their token can have no other scope.
            viewer = Viewer(player, can_play=False)
        elif self.me:
            require_unbanned(self.me)
        filters = filters_about(player, self.query, self.me).finished()
        if filters.imported:
            # An import seats no account, and is listed only to whoever made it.
            has_none = filters.matches_nothing or player != self.me
            filters = replace(filters, player=None, matches_nothing=has_none)
        batches = (Record.of_each(one, include) for one in export_batches(viewer, filters))
        return StreamingHttpResponse(
            (b"".join([to_json(record) + b"\n" for record in batch]) for batch in batches),
            content_type="application/x-ndjson",
        )


class RecordsView(IdempotentView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @reads_query(FeedQuery)
    @extend_schema(
        operation_id="list_records",
        tags=["history"],
        responses={200: OpenApiResponse(RecordFeed, "Oldest first.")},
    )
    def get(self, request: Request) -> Response:
        """Follow every public result.

        Keep the last `cursor` and come back with it, and you get each public finished match
        exactly once. With long matches or with filters a page may have fewer than `limit`, or none,
        so follow `next`. An address may ask for 600 pages a minute.
        """
        rates.spend([(_FEED_PAGES, rates.address_of(request))])
        filters = filters_of(self.query, self.me)
        page = feed_after(int(self.query["after"]), self.query["limit"], filters)
        cursor = str(page.last_position)
        link = replace_query_param(link_to(request), "after", cursor)
        records = Record.of_each(page.tables, self.query["include"])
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
            detail = _("The body is empty. Send a record, as `GET matches/{id}/record/` gives it.")
            raise Problem("invalid_record", detail)
        address = rates.address_of(request)
        try:
            record = read_record(self.sent)
            rates.spend([(limits.IMPORTED_MOVES, address)], len(record.actions))
            return self.answer(lambda: import_record(self.caller, record, address))
        except InvalidRecord as error:
            raise Problem("invalid_record", str(error)) from None


class DeletableMatchView(MatchView):
    """The address of one match: `play` answers its GET, and an import can also be deleted."""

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
