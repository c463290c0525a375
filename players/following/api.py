"""`me/following/`."""

from django.urls import path
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.serializers import FlagField, StrictSerializer
from bergen_core.api.views import reads_query
from players.accounts.schemas import Player, PlayerPage
from players.accounts.selectors import player_named
from players.following import services
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class FollowingQuery(PageQuery):
    online = FlagField(required=False)


class FollowingView(CallerView):
    @requires("play")
    @reads_query(FollowingQuery)
    @extend_schema(
        operation_id="list_following",
        tags=["clubs"],
        responses={200: OpenApiResponse(PlayerPage, "The latest first.")},
    )
    def get(self, request: Request) -> Response:
        """List the players you follow.

        Only you can read this list.
        """
        page = services.follows_by(self.caller, **self.query)
        players = Player.of_each([follow.followed for follow in page.rows], self.caller)
        return Response(PlayerPage(players, page.next_link(request)))


class FollowView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="follow_player",
        tags=["clubs"],
        responses={204: OpenApiResponse(description="You follow them, or already did.")},
        extensions=refusals("blocked", "too_many_followed"),
    )
    def put(self, request: Request, username: str) -> Response:
        """Follow a player.

        They are not told. You may follow 1,000.
        """
        self.body(StrictSerializer)
        services.follow(self.caller, player_named(username))
        return Response(status=204)

    @requires("play")
    @extend_schema(
        operation_id="unfollow_player",
        tags=["clubs"],
        responses={204: OpenApiResponse(description="You do not follow them.")},
    )
    def delete(self, request: Request, username: str) -> Response:
        """Stop following a player.

        They are not told.
        """
        services.unfollow(self.caller, player_named(username))
        return Response(status=204)


urlpatterns = [
    path("me/following/", FollowingView.as_view()),
    path("me/following/<str:username>/", FollowView.as_view()),
]
