"""Stats, rating history and leaderboards."""

import math
from typing import Annotated
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import ref
from bergen_core.api.pagination import CursorField, PageQuery, read_count
from bergen_core.api.problems import Problem
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import ChoiceField, FlagField
from bergen_core.api.views import reads_query
from bergen_core.times import Time, rfc3339
from bergen_core.types import Chance, Count, described
from games.history.services.standings import RatedSeat, leaderboard, rated_seats, totals_of
from games.lobby.serializers.filters import FilterQuery, filters_about
from games.models import Totals
from games.models.counters import SKILL_UNIT, mean_earned
from players.accounts.selectors import player_named
from players.models import POOLS, Pool, Rating
from players.ratings.schemas import Deviation
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class HeaderCounts(Struct):
    opening_double: Count
    double: Count
    triple: Count


class Streak(Struct):
    """Wins in a row."""

    current: Count
    best: Count


class Skill(Struct):
    """Means over the reviewed matches in which the player had a choice."""

    matches: Count
    accuracy: Annotated[float, described(minimum=0, maximum=100)]
    earned: Annotated[Chance, described("The win rate with the luck taken out.")]
    luck: Annotated[float, described("The mean result less `earned`.")]

    @classmethod
    def of(cls, totals: Totals) -> "Skill":
        units = totals.judged_matches * SKILL_UNIT
        earned = mean_earned(totals.earned_sum, totals.judged_matches)
        return cls(
            matches=totals.judged_matches,
            accuracy=totals.accuracy_sum / units,
            earned=earned,
            luck=(totals.earned_sum + totals.luck_sum) / units - earned,
        )


class Stats(Struct):
    matches: Count
    wins: Count
    forfeits: Count
    win_rate: Annotated[Chance | None, described("Null with no matches.")]
    points_for: Count
    points_against: Annotated[Count, described("Scored by all opponents together.")]
    hands: Annotated[Count, described("Those that were played to their end.")]
    hands_won: Count
    went_out: Count
    blocks_won: Count
    tiles_drawn: Count
    headers: HeaderCounts
    streak: Streak
    skill: Annotated[Skill | None, described("Null until such a match has been reviewed.")]

    @classmethod
    def of(cls, totals: Totals) -> "Stats":
        return cls(
            matches=totals.matches,
            wins=totals.wins,
            forfeits=totals.forfeits,
            win_rate=totals.wins / totals.matches if totals.matches else None,
            points_for=totals.points_for,
            points_against=totals.points_against,
            hands=totals.hands,
            hands_won=totals.went_out + totals.blocks_won,
            went_out=totals.went_out,
            blocks_won=totals.blocks_won,
            tiles_drawn=totals.tiles_drawn,
            headers=HeaderCounts(
                opening_double=totals.opening_double_headers,
                double=totals.double_headers,
                triple=totals.triple_headers,
            ),
            streak=Streak(current=totals.streak, best=totals.best_streak),
            skill=Skill.of(totals) if totals.judged_matches else None,
        )


class RatingChange(Struct):
    match_id: UUID
    at: Time
    pool: Pool
    rating: int
    deviation: Deviation
    change: int

    @classmethod
    def of(cls, seat: RatedSeat) -> "RatingChange":
        return cls(
            match_id=seat.match_id,
            at=rfc3339(seat.rated_at),
            pool=seat.pool,
            rating=seat.rating_after,
            deviation=seat.deviation_after,
            change=seat.rating_change,
        )


class RatingChangePage(Page[RatingChange]):
    pass


class Standing(Struct):
    rank: Annotated[Count, described("Equal ratings share one.")]
    player_id: UUID
    username: str
    rating: int
    deviation: Deviation
    matches: Count

    @classmethod
    def of(cls, rank: int, rating: Rating) -> "Standing":
        return cls(
            rank=rank,
            player_id=rating.player_id,
            username=str(rating.player),
            rating=rating.shown,
            deviation=round(rating.sigma),
            matches=rating.matches,
        )


class StandingPage(Page[Standing]):
    pass


def _rating(text: str) -> float:
    if not math.isfinite(float(text)):
        raise ValueError
    return float(text)


class RatingsQuery(PageQuery):
    pool = ChoiceField(Pool, required=False, help_text="Every pool by default.")
    cursor = CursorField(read_count)


class LeaderboardQuery(PageQuery):
    bots = FlagField(default=False, help_text="List bot accounts instead of people.")
    cursor = CursorField(_rating, UUID)


_POOL = OpenApiParameter(
    "pool",
    ref("Pool"),
    "path",
    description="`duel`: two people. `table`: three or four. `cpu`: one CPU.",
)


class StatsView(CallerView):
    @requires("anyone")
    @reads_query(FilterQuery)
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
        filters = filters_about(player_named(username), self.query, self.me)
        return Response(Stats.of(totals_of(self.caller_with("history"), filters)))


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
            raise Problem(
                "not_found", _("The pools are: {choices}.").format(choices=", ".join(POOLS))
            )
        page = leaderboard(pool, **self.query)
        standings = [Standing.of(rank, rating) for rank, rating in page.rows]
        return Response(StandingPage(standings, page.next_link(request)))
