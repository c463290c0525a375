"""The bodies and query strings of the tournament routes."""

from datetime import datetime, time, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.pagination import PageQuery
from bergen_core.api.serializers import (
    ChoiceField,
    DescriptionField,
    FlagField,
    IdField,
    ItemsField,
    LabelField,
    MomentField,
    QuerySerializer,
    StrictSerializer,
)
from bergen_core.times import now, to_millisecond
from games import cpu, engine
from games.lobby.limits import LONGEST_TURN_SECONDS, SHORTEST_TURN_SECONDS
from games.lobby.serializers.filters import StatusesField, player_in_filter
from games.lobby.serializers.tables import RulesSerializer
from games.models.tournament import (
    LONGEST_NAME,
    Repeat,
    Scoring,
    TournamentFormat,
    TournamentVisibility,
)
from games.play.schemas.words import Level
from games.tournaments import limits
from games.tournaments.selectors import TournamentFilters
from players.fields import UsernameField
from players.models import Player

# A client that means "now" may have a slow clock.
_CLOCK_ERROR = timedelta(minutes=1)


@cache
def _time_zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


class NewTournamentSerializer(StrictSerializer):
    name = LabelField(max_length=LONGEST_NAME, help_text="One line of plain text.")
    description = DescriptionField()
    club = IdField(
        required=False,
        allow_null=True,
        help_text="One in which you are an admin. Only its members may then enter.",
    )
    format = ChoiceField(TournamentFormat, default="swiss")
    rounds = serializers.IntegerField(
        min_value=1,
        max_value=limits.MOST_ROUNDS,
        required=False,
        allow_null=True,
        help_text="For a Swiss. By default, enough for those who have entered at the start.",
    )
    scoring = ChoiceField(Scoring, default="wins")
    rules = RulesSerializer(required=False)
    turn_seconds = serializers.IntegerField(
        min_value=SHORTEST_TURN_SECONDS,
        max_value=LONGEST_TURN_SECONDS,
        default=60,
        help_text="A person's time for each move. There is always a clock.",
    )
    break_seconds = serializers.IntegerField(
        min_value=0,
        max_value=limits.LONGEST_BREAK_SECONDS,
        default=30,
        help_text="From a round's last score to the next round's deal.",
    )
    starts_at = MomentField(
        of_day=time.min,
        required=False,
        allow_null=True,
        help_text="When it starts by itself, within a year. By default you start it. With no "
        "offset it is in UTC.",
    )
    repeat = ChoiceField(
        Repeat, required=False, allow_null=True, help_text="Needs `starts_at` and `time_zone`."
    )
    time_zone = serializers.CharField(
        max_length=64,
        required=False,
        allow_null=True,
        help_text="Such as `Europe/Oslo`. A weekly tournament keeps its hour there.",
    )
    visibility = ChoiceField(TournamentVisibility, default="public", help_text="Its matches' too.")
    rated = FlagField(
        default=False,
        help_text="Rate its matches, and admit no guests. It must be public, on a preset's rules.",
    )
    cpus = ItemsField(
        child=ChoiceField(Level),
        max_length=len(cpu.LEVELS),
        required=False,
        help_text="The computer's levels that enter, each once.",
    )
    bots = FlagField(default=False, help_text="Whether bot accounts may enter.")

    def validate_starts_at(self, moment: datetime | None) -> datetime | None:
        if moment and not -_CLOCK_ERROR <= moment - now() <= limits.LONGEST_NOTICE:
            fault = _("This time has passed.") if moment < now() else _("This is over a year away.")
            raise ValidationError(fault, "time_out_of_range")
        return moment and to_millisecond(moment)

    def validate_time_zone(self, typed: str | None) -> str | None:
        if typed and (key := typed.lower().replace(" ", "_")) not in _time_zones():
            raise ValidationError(
                _("Name an IANA time zone, such as Europe/Oslo."), "unknown_time_zone"
            )
        return typed and _time_zones()[key]

    def validate_cpus(self, levels: list[str]) -> list[str]:
        if len(set(levels)) < len(levels):
            raise ValidationError(_("Each level can enter once."), "repeated")
        return levels

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "rules" in attrs:
            overrides = attrs.pop("rules")
            preset = overrides.pop("preset", "standard")
            options = engine.Rules.of(preset, seats=2, **overrides).options()
            attrs |= {"preset": preset, "options": options}
        if "club" in attrs:
            attrs["club_id"] = attrs.pop("club")
        return attrs


class TournamentChangeSerializer(NewTournamentSerializer):
    """The same terms. One that is left out stays as it is."""

    def get_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = super().get_fields()
        for field in fields.values():
            field.required, field.default = False, serializers.empty
        return fields


class EntrySerializer(StrictSerializer):
    auto_draw = FlagField(default=False, help_text="The server makes your draws and passes.")


class TournamentsQuery(PageQuery):
    status = StatusesField()
    player = UsernameField(required=False, help_text="Who has entered: a username, or `me`.")
    organiser = UsernameField(required=False, help_text="A username, or `me`.")
    club = IdField(required=False, help_text="A club's id.")


class RoundsQuery(QuerySerializer):
    number = serializers.IntegerField(
        min_value=1, max_value=100, required=False, help_text="Only this round."
    )


def tournament_filters_of(query: dict[str, Any], me: Player | None) -> TournamentFilters:
    people = {
        role: player_in_filter(role, query[role], me)
        for role in ("player", "organiser")
        if role in query
    }
    return TournamentFilters(query.get("status", ()), club=query.get("club"), **people)
