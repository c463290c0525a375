"""The apps that a player has registered."""

from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem
from bergen_core.api.views import reads_query
from players.oauth import schemas, selectors, services
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class AppListView(CallerView):
    @requires("account")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_apps",
        tags=["accounts"],
        responses={200: OpenApiResponse(schemas.AppPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List the apps that you have registered.

        Those that you have let into your account are under `me/connections/`.
        """
        page = selectors.apps_of(self.caller, **self.query)
        apps = [schemas.App.of(app) for app in page.rows]
        return Response(schemas.AppPage(apps, page.next_link(request)))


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
