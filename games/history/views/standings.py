"""Stats, rating history and leaderboards."""

from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import ref
from bergen_core.api.problems import Problem
from bergen_core.api.views import reads_query
from games.history.schemas.ratings import RatingChange, RatingChangePage, Standing, StandingPage
from games.history.schemas.stats import Stats
from games.history.selectors.ratings import leaderboard, rated_seats
from games.history.selectors.stats import totals_of
from games.history.serializers import LeaderboardQuery, RatingsQuery
from games.lobby.serializers.filters import StatsQuery, filters_of
from players.accounts.selectors import player_named
from players.models import POOLS
from players.tokens.base import CallerView
from players.tokens.scopes import requires

_POOL = OpenApiParameter(
    "pool",
    ref("Pool"),
    "path",
    description="`duel`: two people. `table`: three or four. `cpu`: one CPU.",
)


class StatsView(CallerView):
    @requires("anyone")
    @reads_query(StatsQuery)
    @extend_schema(
        operation_id="get_stats",
        tags=["standings"],
        responses={200: OpenApiResponse(Stats, "The totals.")},
    )
    def get(self, request: Request, username: str) -> Response:
        """Read a player's stats.

        Counts finished public matches, and your other matches too if the player is you.
        Practice and imported matches never count.
        """
        player = player_named(username)
        filters = filters_of(self.query, self.me)
        return Response(Stats.of(totals_of(player, self.caller_with("history"), filters)))


class RatingsView(CallerView):
    @requires("anyone")
    @reads_query(RatingsQuery)
    @extend_schema(
        operation_id="list_rating_changes",
        tags=["standings"],
        auth=[],
        responses={200: OpenApiResponse(RatingChangePage, "Newest first.")},
    )
    def get(self, request: Request, username: str) -> Response:
        """Read a player's rating history.

        An entry for each rated match, with the rating after it.
        """
        page = rated_seats(player_named(username), **self.query)
        changes = [RatingChange.of(seat) for seat in page.rows]
        return Response(RatingChangePage(changes, page.next_link(request)))


class LeaderboardView(CallerView):
    @requires("anyone")
    @reads_query(LeaderboardQuery)
    @extend_schema(
        operation_id="get_leaderboard",
        tags=["standings"],
        auth=[],
        parameters=[_POOL],
        responses={200: OpenApiResponse(StandingPage, "Best first.")},
    )
    def get(self, request: Request, pool: str) -> Response:
        """Read a leaderboard.

        A player is ranked once their rating is no longer provisional and, outside the `cpu`
        pool, they have met five different opponents. In the `cpu` pool, they must have no more
        than two rated matches unfinished.
        """
        pool = pool.strip().lower()
        if pool not in POOLS:
            raise Problem("not_found", f"The pools are: {', '.join(POOLS)}.")
        page = leaderboard(pool, **self.query)
        standings = [Standing.of(rank, rating) for rank, rating in page.rows]
        return Response(StandingPage(standings, page.next_link(request)))
