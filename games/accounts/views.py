from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.rates import address_of
from bergen_core.realtime.lanes import Lane, in_lane
from games.accounts.services import deletion
from players.accounts.serializers import DeleteAccountSerializer
from players.accounts.views import ProfileView
from players.tokens import services as tokens
from players.tokens.scopes import requires


class MeView(ProfileView):
    @in_lane(Lane.HEAVY)
    @requires("account")
    @extend_schema(
        operation_id="delete_me",
        tags=["accounts"],
        request=DeleteAccountSerializer,
        responses={204: OpenApiResponse(description="The account is gone.")},
    )
    def delete(self, request: Request) -> Response:
        """Delete your account.

        Forfeits your running matches, and erases your name, password and tokens. Your
        opponents keep those matches, with your seat nameless.
        """
        password = self.body(DeleteAccountSerializer).get("current_password")
        tokens.confirm_password(address_of(request), self.caller, password)
        deletion.delete_account(self.caller)
        return Response(status=204)
