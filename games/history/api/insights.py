"""A player's opponents and insights, and the figures of the whole site."""

import re
from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.pagination import CursorField, PageQuery, read_count, read_time
from bergen_core.api.schemas import Page
from bergen_core.api.views import reads_query
from bergen_core.times import Time, rfc3339
from bergen_core.types import Count, described, named
from games.history.services.rivals import Rival, rivals_of
from games.history.services.site import site_figures
from games.history.services.standings import hand_results_of
from games.lobby.serializers.filters import FilterQuery, filters_about
from games.models.hand_results import HandResult
from games.play.schemas.words import Level
from players.accounts.selectors import player_named
from players.models import Player
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class Rivalry(Struct):
    """How a player has done against another, or against one level of the CPU."""

    player_id: Annotated[UUID | None, described("Null for a CPU.")]
    username: Annotated[str | None, described("Null for a CPU.")]
    level: Annotated[Level | None, described("Null for a player.")]
    matches: Count
    wins: Annotated[Count, described("Finishes ahead of this opponent.")]
    losses: Annotated[Count, described("Finishes behind this opponent.")]
    last_played_at: Time

    @classmethod
    def of(cls, rival: Rival) -> "Rivalry":
        who, tally = rival
        return cls(
            player_id=who.pk if isinstance(who, Player) else None,
            username=who.username if isinstance(who, Player) else None,
            level=None if isinstance(who, Player) else who,
            matches=tally.matches,
            wins=tally.wins,
            losses=tally.losses,
            last_played_at=rfc3339(tally.last_played_at),
        )


class RivalryPage(Page[Rivalry]):
    pass


GroupName = Annotated[Literal["doubles_dealt", "lead", "ending"], named("InsightGroupName")]

_DOUBLES = ("0", "1", "2", "3+")
# Each group's keys, and the key of a hand.
_GROUPS: dict[GroupName, tuple[tuple[str, ...], Callable[[HandResult], str]]] = {
    "doubles_dealt": (_DOUBLES, lambda hand: _DOUBLES[hand.doubles]),
    "lead": (("own", "rival"), lambda hand: "own" if hand.led else "rival"),
    "ending": (("out", "blocked", "target"), lambda hand: hand.ending),
}


class InsightRow(Struct):
    key: str
    hands: Count
    hands_won: Annotated[Count, described("Nobody wins a hand that ends at the `target`.")]
    points_for: Count
    points_against: Annotated[Count, described("Scored by all opponents together.")]


class InsightGroup(Struct):
    """The same hands, divided in one way.

    The keys are `0`, `1`, `2` and `3+` for `doubles_dealt`, `own` and `rival` for `lead`, and
    `out`, `blocked` and `target` for `ending`.
    """

    name: GroupName
    rows: list[InsightRow]

    @classmethod
    def of(cls, name: GroupName, results: dict[HandResult, int]) -> "InsightGroup":
        keys, key_of = _GROUPS[name]
        rows = {
            key: InsightRow(key, hands=0, hands_won=0, points_for=0, points_against=0)
            for key in keys
        }
        for hand, times in results.items():
            row = rows[key_of(hand)]
            row.hands += times
            row.hands_won += times * hand.won
            row.points_for += times * hand.points_for
            row.points_against += times * hand.points_against
        return cls(name, list(rows.values()))


class Insights(Struct):
    groups: list[InsightGroup]


class SiteDay(Struct):
    day: Annotated[date, described("In UTC.")]
    matches: Annotated[Count, described("Public matches that finished on it.")]
    players: Annotated[Count, described("The different people and bots who sat in those.")]


class SiteStats(Struct):
    players: Annotated[Count, described("Accounts, without guests and banned players.")]
    matches: Annotated[Count, described("Public matches that have ever finished.")]
    online: Annotated[Count, described("Those who show as online, guests too.")]
    days: Annotated[list[SiteDay], described("The last 90, oldest first and ending with today.")]


def _opponent(text: str) -> str:
    if not re.fullmatch("[0-9a-z]{1,32}", text):
        raise ValueError
    return text


class OpponentsQuery(PageQuery):
    cursor = CursorField(read_count, read_time, _opponent)


class OpponentsView(CallerView):
    @requires("anyone")
    @reads_query(OpponentsQuery)
    @extend_schema(
        operation_id="list_opponents",
        tags=["standings"],
        responses={200: OpenApiResponse(RivalryPage, "Most played first, and then the latest.")},
    )
    def get(self, request: Request, username: str) -> Response:
        """List a player's opponents.

        Counts finished public matches, and those in which you sat. Practice and imported matches
        never count, and deleted accounts are left out. Several CPUs of one level in a match count
        once, as the best placed of them.
        """
        page = rivals_of(player_named(username), self.caller_with("history"), **self.query)
        return Response(RivalryPage(list(map(Rivalry.of, page.rows)), page.next_link(request)))


class InsightsView(CallerView):
    @requires("anyone")
    @reads_query(FilterQuery)
    @extend_schema(
        operation_id="get_insights",
        tags=["standings"],
        responses={200: OpenApiResponse(Insights, "Every group, with every row.")},
    )
    def get(self, request: Request, username: str) -> Response:
        """Read how a player's hands went, by what they were dealt, who led and how they ended.

        It covers the hands that their stats count, so none that a forfeit cut short.
        """
        filters = filters_about(player_named(username), self.query, self.me)
        results = hand_results_of(self.caller_with("history"), filters)
        return Response(Insights([InsightGroup.of(name, results) for name in _GROUPS]))


class SiteStatsView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_site_stats",
        tags=["standings"],
        auth=[],
        responses={200: OpenApiResponse(SiteStats, "The figures.")},
    )
    def get(self, request: Request) -> Response:
        """Read the site's stats.

        Matches that are not public leave no trace in them.
        """
        site = site_figures()
        days = [SiteDay(day, *counts) for day, counts in site.days.items()]
        return Response(SiteStats(site.players, site.matches, site.online, days))
