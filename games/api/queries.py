"""Query strings."""

import math
from datetime import time
from typing import Any
from uuid import UUID

from rest_framework import serializers

from bergen_core.api.pagination import Cursor, PageQuery
from bergen_core.api.problems import Problem, invalid
from bergen_core.api.serializers import Capped, Choice, Flag, Moment, Query
from bergen_core.realtime.long_poll import MAX_WAIT_SECONDS
from games import cpu
from games.lobby.selectors.filters import Filters
from games.models.match import STATUSES
from players.api.forms import LONGEST_TYPED_NAME
from players.models import POOLS, Player

_LARGEST_SEQ = 2**31 - 1


class Seconds(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        seconds = super().to_internal_value(data)
        if math.isnan(seconds):
            self.fail("invalid")
        return min(seconds, MAX_WAIT_SECONDS)


def _name(about: str) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_TYPED_NAME, required=False, help_text=about)


class WaitQuery(Query):
    wait = Seconds(min_value=0, default=0, help_text="Seconds to wait for news. Cut to 60 at most.")


class AfterQuery(Query):
    after = Capped(
        min_value=0, cap=_LARGEST_SEQ, required=False, help_text="The last `seq` that you have."
    )


class WatchQuery(WaitQuery, AfterQuery):
    pass


class StatsQuery(Query):
    pool = Choice(POOLS, required=False)
    seats = serializers.IntegerField(min_value=2, max_value=4, required=False)
    opponent = _name("A username, or a CPU such as `cpu-expert`.")
    since = Moment(of_day=time.min, required=False, help_text="A time, or a whole day in UTC.")
    until = Moment(of_day=time.max, required=False, help_text="A time, or a whole day in UTC.")


class FilterQuery(StatsQuery):
    status = Choice(STATUSES, required=False)
    open = Flag(required=False, help_text="Whether the match has an open seat.")


class MatchesQuery(FilterQuery, PageQuery):
    player = _name("A username, or `me`.")
    imported = Flag(required=False, help_text="Whether the match is one of your imports.")


def _count(text: str) -> int:
    if not 0 <= int(text) <= _LARGEST_SEQ:
        raise ValueError
    return int(text)


def _rating(text: str) -> float:
    if not math.isfinite(float(text)):
        raise ValueError
    return float(text)


class RatingsQuery(PageQuery):
    pool = Choice(POOLS, required=False, help_text="Every pool by default.")
    cursor = Cursor(_count)


class LeaderboardQuery(PageQuery):
    bots = Flag(default=False, help_text="List bot accounts instead of people.")
    cursor = Cursor(_rating, UUID, _count)


def filters_of(query: dict[str, Any], viewer: Player | None) -> Filters:
    values = {name: value for name, value in query.items() if name not in ("limit", "cursor")}
    if "player" in values:
        values["player"] = _player("player", values["player"], viewer)
    if "opponent" in values:
        levels = {f"cpu-{level}": level for level in cpu.LEVELS}
        name = values["opponent"]
        values["opponent"] = levels.get(name.lower()) or _player("opponent", name, viewer)
    return Filters(**values)


def _player(parameter: str, name: str, viewer: Player | None) -> Player:
    if name.lower() == "me":
        if viewer is None:
            raise Problem("unauthenticated", f"{parameter}=me needs your token.")
        return viewer
    if player := Player.objects.named(name):
        return player
    raise invalid({parameter: ["No player has that name."]})
