"""What a seat does in a running match."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.serializers import Form
from games.api.acting import ActingView
from games.api.at_table import TableView
from games.api.forms import MoveForm
from games.play.services import turns
from games.play.services.receipts import Outcome
from games.study.selectors.hints import hint_json

# Each move earns back itself and the reads around it, so honest play is never throttled.
REQUESTS_EARNED_BY_A_MOVE = 5


class MovesView(ActingView, TableView):
    def post(self, request: Request, match_id: UUID) -> HttpResponse:
        form = self.body(MoveForm)
        response = self.answer(lambda: Outcome(turns.move(self.caller, self.table, **form)))
        if "Idempotent-Replayed" not in response:
            rates.refund(rates.request_rates(request), REQUESTS_EARNED_BY_A_MOVE)
        return response


class ResignView(ActingView):
    def post(self, request: Request, match_id: UUID) -> HttpResponse:
        self.body(Form)
        return self.answer(lambda: Outcome(turns.resign(self.caller, match_id)))


class HintView(TableView):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request, match_id: UUID) -> Response:
        return Response(hint_json(self.table, self.caller))
