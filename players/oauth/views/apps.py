"""Registering an app."""

from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem
from players.oauth import schemas, selectors, services
from players.oauth.serializers import NewAppSerializer
from players.tokens.base import CallerView
from players.tokens.scopes import requires

_EXAMPLE = {"name": "Bergen stats", "redirect_uris": ["https://stats.example/signed-in"]}


class AppsView(CallerView):
    @requires("account")
    @extend_schema(
        operation_id="list_apps",
        tags=["accounts"],
        parameters=[PageQuery],
        responses={200: OpenApiResponse(schemas.AppPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List the apps that you have registered.

        Those that you have let into your account are among your tokens.
        """
        page = selectors.apps_of(self.caller, **self.query(PageQuery))
        apps = [schemas.App.of(app) for app in page.rows]
        return Response(schemas.AppPage(apps, page.next_link(request)))

    @requires("account")
    @extend_schema(
        operation_id="register_app",
        tags=["accounts"],
        request=NewAppSerializer,
        examples=examples({"A web site": _EXAMPLE}),
        responses={201: OpenApiResponse(schemas.App, "The app, with its `client_id`.")},
        extensions=refusals("account_required"),
    )
    def post(self, request: Request) -> Response:
        """Register an app.

        Players can then sign in to it with OAuth, which is described at
        `/.well-known/oauth-authorization-server`.
        """
        app = services.register(self.caller, **self.body(NewAppSerializer))
        return Response(schemas.App.of(app), 201)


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
            raise Problem("not_found", "You have no app with that id.")
        return Response(status=204)
