"""The query strings that choose matches, for lists, exports and stats."""

from datetime import time
from typing import Any

from rest_framework import serializers

from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem, invalid
from bergen_core.api.serializers import ChoiceField, FlagField, MomentField, QuerySerializer
from games import cpu
from games.lobby.selectors.filters import Filters
from games.models.match import MatchStatus
from players.fields import UsernameField
from players.models import Player, Pool


class StatsQuery(QuerySerializer):
    pool = ChoiceField(Pool, required=False)
    seats = serializers.IntegerField(min_value=2, max_value=4, required=False)
    opponent = UsernameField(required=False, help_text="A username, or a CPU such as `cpu-expert`.")
    since = MomentField(of_day=time.min, required=False, help_text="A time, or a whole day in UTC.")
    until = MomentField(of_day=time.max, required=False, help_text="A time, or a whole day in UTC.")


class FilterQuery(StatsQuery):
    status = ChoiceField(MatchStatus, required=False)
    open = FlagField(required=False, help_text="Whether the match has an open seat.")


class MatchesQuery(FilterQuery, PageQuery):
    player = UsernameField(required=False, help_text="A username, or `me`.")
    imported = FlagField(required=False, help_text="Whether the match is one of your imports.")


def filters_of(query: dict[str, Any], me: Player | None) -> Filters:
    values = {name: value for name, value in query.items() if name not in ("limit", "cursor")}
    if "player" in values:
        values["player"] = _player("player", values["player"], me)
    if "opponent" in values:
        levels = {f"cpu-{level}": level for level in cpu.LEVELS}
        name = values["opponent"]
        values["opponent"] = levels.get(name.lower()) or _player("opponent", name, me)
    return Filters(**values)


def _player(parameter: str, name: str, me: Player | None) -> Player:
    if name.lower() == "me":
        if me is None:
            raise Problem("unauthenticated", f"{parameter}=me needs your token.")
        return me
    if player := Player.objects.named(name):
        return player
    raise invalid({parameter: ["No player has that name."]})
