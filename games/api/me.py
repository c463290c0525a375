"""The routes under `me/` that need to know of matches."""

from django.http import HttpResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_api.conventions.holding import held, may_hold
from bergen_api.conventions.notices import topic
from bergen_api.conventions.rates import address_of
from bergen_api.conventions.rendering import tagged
from games.api.queries import WaitQuery
from games.selectors.inbox import inbox_json
from games.selectors.stamps import stamps_of
from games.services import departures, seeds
from players.api.base import CallerView
from players.api.forms import DeleteAccountForm
from players.api.views import ProfileView
from players.services import tokens


class MeView(ProfileView):
    def delete(self, request: Request) -> Response:
        password = self.body(DeleteAccountForm).get("current_password")
        tokens.confirm_password(address_of(request), self.caller, password)
        departures.delete_account(self.caller)
        return Response(status=204)


class InboxView(CallerView):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> HttpResponse:
        wait = self.query(WaitQuery)["wait"]
        # Read before the inbox, so that a change in between makes the stamp stale, not the inbox.
        stamps = stamps_of([topic("player", self.caller.pk)]) if may_hold(request, wait) else None
        response = tagged(request, inbox_json(self.caller))
        if stamps and response.status_code == 304:
            return held(request, stamps, wait)
        return response


class NextCommitmentView(CallerView):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> Response:
        commitment = seeds.next_commitment(self.caller)
        return Response({"commitment": commitment}, headers={"Cache-Control": "no-store"})
