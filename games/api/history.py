"""Finished matches: replays, reviews and records."""

from dataclasses import replace
from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from bergen_core.api.renderers import to_json
from games.api.acting import ActingView
from games.api.at_table import TableView
from games.api.queries import FilterQuery, filters_of
from games.history.selectors.logs import finished_history, record_batches, record_of, replay_json
from games.history.services.importing import import_record
from games.play.services.receipts import Outcome
from games.records import InvalidRecord, read_record, record_json
from games.study.services import reviews
from players.api.base import CallerView
from players.selectors import player_named


class ReplayView(TableView):
    def get(self, request: Request, match_id: UUID) -> Response:
        history = finished_history(self.table)
        return Response(replay_json(history, self.viewer))


class ReviewView(TableView):
    def get(self, request: Request, match_id: UUID) -> Response:
        if review := reviews.ask(self.table):
            return Response(review)
        return Response({"status": "pending"}, 202, headers={"Retry-After": "1"})


class RecordView(TableView):
    def get(self, request: Request, match_id: UUID) -> Response:
        history = finished_history(self.table)
        return Response(record_json(record_of(history)))


class ExportView(CallerView):
    def get(self, request: Request, username: str) -> StreamingHttpResponse:
        filters = filters_of(self.query(FilterQuery), self.viewer)
        finished = replace(filters, player=player_named(username), status="finished")
        has_any = filters.status in (None, "finished")
        batches = record_batches(self.viewer, finished) if has_any else []
        return StreamingHttpResponse(
            (b"".join([to_json(record) + b"\n" for record in batch]) for batch in batches),
            content_type="application/x-ndjson",
        )


class ImportView(ActingView):
    def post(self, request: Request) -> HttpResponse:
        try:
            record = read_record(self.sent)
            rates.spend([(rates.IMPORTED_MOVES, rates.address_of(request))], len(record.actions))
            return self.answer(lambda: Outcome(import_record(self.caller, record), 201))
        except InvalidRecord as error:
            raise Problem("invalid_record", str(error)) from None
