"""The routes under `me/` that need to know of matches."""

from django.http import HttpResponse
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.rates import address_of
from bergen_core.api.renderers import tagged
from bergen_core.realtime.long_poll import held, may_hold
from bergen_core.realtime.notices import topic
from games.accounts.services import deletion
from games.api.queries import WaitQuery
from games.lobby.selectors.inbox import inbox_json
from games.lobby.services import seeds
from games.play.selectors.topic_versions import topic_versions_of
from players.api.base import CallerView
from players.api.forms import DeleteAccountForm
from players.api.views import ProfileView
from players.tokens import services as tokens


class MeView(ProfileView):
    def delete(self, request: Request) -> Response:
        password = self.body(DeleteAccountForm).get("current_password")
        tokens.confirm_password(address_of(request), self.caller, password)
        deletion.delete_account(self.caller)
        return Response(status=204)


class InboxView(CallerView):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> HttpResponse:
        wait = self.query(WaitQuery)["wait"]
        # Read before the inbox, so that a change in between makes the stamp stale, not the inbox.
        stamps = (
            topic_versions_of([topic("player", self.caller.pk)])
            if may_hold(request, wait)
            else None
        )
        response = tagged(request, inbox_json(self.caller))
        if stamps and response.status_code == 304:
            return held(request, stamps, wait)
        return response


class NextCommitmentView(CallerView):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> Response:
        commitment = seeds.next_commitment(self.caller)
        return Response({"commitment": commitment}, headers={"Cache-Control": "no-store"})
