"""Finding, starting, joining and leaving matches."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import page_json
from bergen_core.api.serializers import Form
from games.api.acting import ActingView
from games.api.forms import (
    NewMatchForm,
    QuickMatchForm,
    SittingForm,
    new_terms,
    quick_terms,
    sitting_of,
)
from games.api.queries import MatchesQuery, filters_of
from games.lobby.selectors.listings import matches_page
from games.lobby.services import pairing, seating
from games.play.selectors.tables import Table
from games.play.services.receipts import Outcome


class MatchesView(ActingView):
    def get(self, request: Request) -> Response:
        query = self.query(MatchesQuery)
        filters = filters_of(query, self.viewer)
        page = matches_page(self.viewer, filters, query["limit"], query.get("cursor"))
        return Response(page_json(request, page))

    def post(self, request: Request) -> HttpResponse:
        return self.answer(self._create)

    def _create(self) -> Outcome:
        # Read after the Idempotency-Key, since an invited name may be gone by the time of a retry.
        form = self.body(NewMatchForm)
        return Outcome(seating.create(sitting_of(self.caller, form), new_terms(form)), 201)


class QuickMatchView(ActingView):
    def post(self, request: Request) -> HttpResponse:
        form = self.body(QuickMatchForm)
        sitting, match_settings = sitting_of(self.caller, form), quick_terms(form)
        return self.answer(lambda: _paired(*pairing.quick(sitting, match_settings)))


class RematchView(ActingView):
    def post(self, request: Request, match_id: UUID) -> HttpResponse:
        sitting = sitting_of(self.caller, self.body(SittingForm))
        return self.answer(lambda: _paired(*pairing.rematch(sitting, match_id)))


class JoinView(ActingView):
    def post(self, request: Request, match_id: UUID) -> HttpResponse:
        sitting = sitting_of(self.caller, self.body(SittingForm))
        return self.answer(lambda: Outcome(seating.join(sitting, match_id)))


class LeaveView(ActingView):
    def post(self, request: Request, match_id: UUID) -> HttpResponse:
        self.body(Form)
        return self.answer(lambda: Outcome(seating.leave(self.caller, match_id)))


def _paired(table: Table, is_new: bool) -> Outcome:
    return Outcome(table, 201 if is_new else 200)
