"""The apps that a player has let in."""

from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import PageQuery
from bergen_core.api.views import reads_query
from players.oauth import schemas, selectors, services
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class ConnectionsView(CallerView):
    @requires("account")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_connections",
        tags=["accounts"],
        responses={200: OpenApiResponse(schemas.ConnectionPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List the apps that you have let into your account.

        Each is listed once, however often you have signed in to it.
        """
        page = selectors.connections_of(self.caller, **self.query)
        connections = [schemas.Connection.of(row) for row in page.rows]
        return Response(schemas.ConnectionPage(connections, page.next_link(request)))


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
