"""Stats, rating history and leaderboards."""

from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import page_json
from bergen_core.api.problems import Problem
from games.api.queries import LeaderboardQuery, RatingsQuery, StatsQuery, filters_of
from games.history.selectors.stats import leaderboard_page, ratings_page, stats_json
from players.api.base import CallerView
from players.models import POOLS
from players.selectors import player_named


class StatsView(CallerView):
    def get(self, request: Request, username: str) -> Response:
        player = player_named(username)
        filters = filters_of(self.query(StatsQuery), self.viewer)
        return Response(stats_json(player, self.viewer, filters))


class RatingsView(CallerView):
    def get(self, request: Request, username: str) -> Response:
        page = ratings_page(player_named(username), **self.query(RatingsQuery))
        return Response(page_json(request, page))


class LeaderboardView(CallerView):
    def get(self, request: Request, pool: str) -> Response:
        pool = pool.strip().lower()
        if pool not in POOLS:
            raise Problem("not_found", f"The pools are: {', '.join(POOLS)}.")
        return Response(page_json(request, leaderboard_page(pool, **self.query(LeaderboardQuery))))
