"""The query strings that choose matches, for lists, exports and stats."""

from dataclasses import replace
from datetime import time
from typing import Annotated, Any, Literal

from django.utils.translation import gettext as _
from rest_framework import serializers

from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem, invalid
from bergen_core.api.serializers import (
    ChoiceField,
    FlagField,
    IdField,
    MomentField,
    QuerySerializer,
    SeveralField,
    WaitQuery,
)
from bergen_core.types import named
from games import cpu
from games.lobby.selectors.filters import Filters
from games.models.match import MatchStatus
from games.play.schemas.rules import Preset
from players import names
from players.fields import UsernameField
from players.models import Player, Pool

Inclusion = Annotated[Literal["position"], named("Inclusion")]

_MOMENT = "A time, or a whole day: in UTC, or at an offset such as `2026-06-10-05:00`."
_CPUS = {f"cpu-{level}": level for level in cpu.LEVELS}


class StatusesField(SeveralField):
    def __init__(self) -> None:
        super().__init__(
            child=ChoiceField(MatchStatus),
            max_length=10,
            required=False,
            help_text="One or several, with commas or repeated.",
        )


class FilterQuery(QuerySerializer):
    player = UsernameField(required=False, help_text="A username, or `me`.")
    player_id = IdField(required=False, help_text="In place of `player`.")
    pool = ChoiceField(Pool, required=False)
    rated = FlagField(required=False, help_text="Whether the match is rated, in any pool.")
    preset = ChoiceField(Preset, required=False, help_text="With or without house rules on top.")
    seats = serializers.IntegerField(min_value=2, max_value=4, required=False)
    opponent = UsernameField(required=False, help_text="A username, or a CPU such as `cpu-expert`.")
    opponent_id = IdField(required=False, help_text="In place of `opponent`.")
    since = MomentField(of_day=time.min, required=False, help_text=_MOMENT)
    until = MomentField(of_day=time.max, required=False, help_text=_MOMENT)
    tournament = IdField(required=False, help_text="A tournament's id. It may be unlisted.")
    club = IdField(required=False, help_text="A club's id. Its members see all of its matches.")
    status = StatusesField()
    open = FlagField(required=False, help_text="Whether the match waits with an open seat.")
    imported = FlagField(required=False, help_text="Whether the match is one of your imports.")


class IncludeQuery(QuerySerializer):
    include = ChoiceField(Inclusion, required=False, help_text="`position` fills `hand` and `you`.")


class MatchesQuery(FilterQuery, IncludeQuery, PageQuery):
    pass


class InboxQuery(WaitQuery, IncludeQuery):
    pass


def filters_of(query: dict[str, Any], me: Player | None) -> Filters:
    values = {name: query[name] for name in query.keys() - {"limit", "cursor", "after", "include"}}
    if statuses := values.pop("status", None):
        values["statuses"] = frozenset(statuses)
    if "open" in values:
        values["joiner"] = me
    if name := values.get("player"):
        values["player"] = player_in_filter("player", name, me)
    if name := values.get("opponent"):
        values["opponent"] = _CPUS.get(names.fold(name)) or player_in_filter("opponent", name, me)
    for role in ("player", "opponent"):
        if key := values.pop(f"{role}_id", None):
            found = Player.objects.filter(pk=key, username__isnull=False).first()
            if values.setdefault(role, found) != found:
                raise invalid(
                    f"{role}_id",
                    "conflicting",
                    _("This is not the id of `{role}`. Give only one.").format(role=role),
                )
            if found is None:
                values["matches_nothing"] = True
    return Filters(**values)


def filters_about(player: Player, query: dict[str, Any], me: Player | None) -> Filters:
    """For a route whose path names the player."""
    filters = filters_of(query, me)
    if filters.player not in (None, player):
        parameter = "player" if "player" in query else "player_id"
        message = _("The path names another player. For matches between the two, use `opponent`.")
        raise invalid(parameter, "conflicting", message)
    return replace(filters, player=player)


def player_in_filter(parameter: str, name: str, me: Player | None) -> Player:
    if names.fold(name) == "me":
        if me is None:
            raise Problem(
                "unauthenticated", _("{parameter}=me needs your token.").format(parameter=parameter)
            )
        return me
    if player := Player.objects.named(name):
        return player
    raise invalid(parameter, "unknown_player", _("No player has that name."))
