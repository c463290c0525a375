"""The methods of account routes that need `games`: for its matches, or its idempotency keys."""

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.problems import Problem
from bergen_core.api.rates import address_of
from bergen_core.realtime.lanes import Lane, in_lane
from games.accounts import closing
from games.play.views.idempotency import IDEMPOTENT, IdempotentView
from players.accounts.api import DeleteAccountSerializer, ProfileView
from players.oauth import services as oauth
from players.oauth.api import App, AppListView, NewAppSerializer
from players.tokens import services as tokens
from players.tokens.scopes import open_to_banned, requires

_APP_EXAMPLE = {"name": "Bergen stats", "redirect_uris": ["https://stats.example/signed-in"]}


class MeView(ProfileView):
    @in_lane(Lane.HEAVY)
    @open_to_banned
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
        closing.delete_account(self.caller)
        return Response(status=204)


class AppsView(AppListView, IdempotentView):
    @requires("account")
    @extend_schema(
        operation_id="register_app",
        tags=["accounts"],
        parameters=IDEMPOTENT,
        request=NewAppSerializer,
        examples=examples({"A web site": _APP_EXAMPLE}),
        responses={201: OpenApiResponse(App, "The app, with its `client_id`.")},
        extensions=refusals("account_required", "not_found"),
    )
    def post(self, request: Request) -> Response:
        """Register an app.

        Players can then sign in to it with OAuth, which is described at
        `/.well-known/oauth-authorization-server`.
        """
        body = self.body(NewAppSerializer)
        client_id = self.create_once(lambda: oauth.register(self.caller, **body).pk)
        if app := self.caller.apps.filter(pk=client_id).first():
            return Response(App.of(app), 201)
        raise Problem("not_found", _("The app that this Idempotency-Key made has been deleted."))


urlpatterns = [path("me/", MeView.as_view()), path("apps/", AppsView.as_view())]
