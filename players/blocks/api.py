"""`me/blocks/`."""

from django.urls import path
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import PageQuery
from bergen_core.api.serializers import StrictSerializer
from bergen_core.api.views import reads_query
from players.accounts.schemas import Player, PlayerPage
from players.accounts.selectors import player_named
from players.blocks import services
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class BlocksView(CallerView):
    @requires("play")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_blocks",
        tags=["accounts"],
        responses={200: OpenApiResponse(PlayerPage, "The latest block first.")},
    )
    def get(self, request: Request) -> Response:
        """List the players you have blocked.

        Only you can read this list.
        """
        page = services.blocks_by(self.caller, **self.query)
        players = Player.of_each([block.blocked for block in page.rows], self.caller)
        return Response(PlayerPage(players, page.next_link(request)))


class BlockView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="block_player",
        tags=["accounts"],
        responses={204: OpenApiResponse(description="They are blocked, or already were.")},
    )
    def put(self, request: Request, username: str) -> Response:
        """Block a player.

        Neither of you can invite or follow the other. They cannot join your table, and their
        remarks do not reach you. Only a tournament can still pair you.
        """
        self.body(StrictSerializer)
        services.block(self.caller, player_named(username))
        return Response(status=204)

    @requires("play")
    @extend_schema(
        operation_id="unblock_player",
        tags=["accounts"],
        responses={204: OpenApiResponse(description="They are not blocked.")},
    )
    def delete(self, request: Request, username: str) -> Response:
        """Unblock a player.

        They can play you again.
        """
        services.unblock(self.caller, player_named(username))
        return Response(status=204)


urlpatterns = [
    path("me/blocks/", BlocksView.as_view()),
    path("me/blocks/<str:username>/", BlockView.as_view()),
]
