"""The apps that a player has registered, and those that they have let in."""

from typing import Annotated, Any
from uuid import UUID

from django.dispatch import receiver
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import ItemsField, LabelField, StrictSerializer, TextField
from bergen_core.api.views import reads_query
from bergen_core.times import Time, rfc3339_or_none
from bergen_core.types import described
from players import models
from players.accounts.signals import account_closed, account_erased, account_exported
from players.models import AuthorizationCode, Player
from players.models.app import LONGEST_APP_NAME
from players.models.token import every_scope
from players.oauth import redirects, services
from players.tokens import usage
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class App(Struct):
    client_id: UUID
    name: str
    redirect_uris: list[str]

    @classmethod
    def of(cls, app: models.App) -> "App":
        return cls(client_id=app.id, name=app.name, redirect_uris=app.redirect_uris)


class AppPage(Page[App]):
    pass


class Connection(Struct):
    client_id: UUID
    name: str
    scopes: Annotated[list[models.Scope], described("Those of all its tokens together.")]
    last_used_at: Annotated[Time | None, described("To within a minute.")]

    @classmethod
    def of(cls, connection: services.Connection) -> "Connection":
        granted = {scope for token in connection.tokens for scope in token.scopes}
        uses = [used for token in connection.tokens if (used := usage.last_used_at(token))]
        return cls(
            client_id=connection.app.id,
            name=connection.app.name,
            scopes=[scope for scope in every_scope() if scope in granted],
            last_used_at=rfc3339_or_none(max(uses, default=None)),
        )


class ConnectionPage(Page[Connection]):
    pass


class NewAppSerializer(StrictSerializer):
    name = LabelField(max_length=LONGEST_APP_NAME, help_text="Shown to those who sign in.")
    redirect_uris = ItemsField(
        child=TextField(max_length=500, validators=[redirects.validate]),
        min_length=1,
        max_length=10,
        help_text="Each is https, a loopback address on any port, or the app's own scheme.",
    )


class AppListView(CallerView):
    @requires("account")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_apps",
        tags=["accounts"],
        responses={200: OpenApiResponse(AppPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List the apps that you have registered.

        Those that you have let into your account are under `me/connections/`.
        """
        page = services.apps_of(self.caller, **self.query)
        apps = [App.of(app) for app in page.rows]
        return Response(AppPage(apps, page.next_link(request)))


class AppView(CallerView):
    @requires("account")
    @extend_schema(
        operation_id="delete_app",
        tags=["accounts"],
        responses={204: OpenApiResponse(description="The app is gone.")},
    )
    def delete(self, request: Request, client_id: UUID) -> Response:
        """Delete one of your apps.

        Every token that players have given it is revoked.
        """
        if not services.delete(self.caller.apps.filter(pk=client_id)):
            raise Problem("not_found", _("You have no app with that id."))
        return Response(status=204)


class ConnectionsView(CallerView):
    @requires("account")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_connections",
        tags=["accounts"],
        responses={200: OpenApiResponse(ConnectionPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List the apps that you have let into your account.

        Each is listed once, however often you have signed in to it.
        """
        page = services.connections_of(self.caller, **self.query)
        connections = [Connection.of(row) for row in page.rows]
        return Response(ConnectionPage(connections, page.next_link(request)))


class ConnectionView(CallerView):
    @requires("account")
    @extend_schema(
        operation_id="disconnect_app",
        tags=["accounts"],
        responses={204: OpenApiResponse(description="The app is disconnected.")},
    )
    def delete(self, request: Request, client_id: UUID) -> Response:
        """Disconnect an app.

        Revokes every token that you gave it, with their streams and subscriptions, and any code
        that it has not yet exchanged.
        """
        services.disconnect(self.caller, client_id)
        return Response(status=204)


urlpatterns = [
    path("apps/<id:client_id>/", AppView.as_view()),
    path("me/connections/", ConnectionsView.as_view()),
    path("me/connections/<id:client_id>/", ConnectionView.as_view()),
]


@receiver(account_closed)
def disconnect_apps(player: Player, **_: Any) -> None:
    """Banning its owner is how an operator stops an app."""
    services.revoke_tokens_of(player.apps.all())


@receiver(account_erased)
def erase_apps_and_codes(player: Player, **_: Any) -> None:
    services.delete(player.apps.all())
    AuthorizationCode.objects.filter(player=player).delete()


@receiver(account_exported)
def export_apps(player: Player, **_: Any) -> dict[str, object]:
    return {"apps": [App.of(app) for app in player.apps.order_by("created_at")]}
