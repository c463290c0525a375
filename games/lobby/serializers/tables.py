"""The bodies that open a table or take a seat at one."""

import re
from typing import Annotated, Any, get_type_hints

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.serializers import (
    ChoiceField,
    DocumentedField,
    FlagField,
    IdField,
    ItemsField,
    StrictSerializer,
)
from bergen_core.types import named
from games import engine
from games.lobby import limits
from games.lobby.match_settings import MatchSettings, Opponent, SeatOptions
from games.models import Club
from games.models.match import Visibility
from games.models.seat import OpponentKind
from games.play.schemas import words
from games.play.schemas.rules import OPTION_MEANINGS, Options, Preset
from games.records.shuffling import ENTROPY_PATTERN
from players.fields import UsernameField
from players.models import Player

DEFAULT_LEVEL = "medium"
DEFAULT_TURN_SECONDS = 3 * 24 * 3600
QUICK_TURN_SECONDS = 60


class DealField(DocumentedField):
    documented_as = words.Deal

    def to_internal_value(self, data: Any) -> tuple[engine.Tile, ...]:
        try:
            return engine.parse_deal(data)
        except engine.MalformedTile as error:
            raise ValidationError(str(error), "malformed_deal") from None


class EntropyField(DocumentedField, serializers.CharField):
    documented_as = Annotated[str, named("Entropy", pattern=f"^{ENTROPY_PATTERN}$")]

    def to_internal_value(self, data: Any) -> str:
        text: str = super().to_internal_value(data)
        if not re.fullmatch(ENTROPY_PATTERN, text):
            raise ValidationError(_("Use up to 64 of A-Z, a-z, 0-9, _ and -."), "malformed_entropy")
        return text


def _turn_seconds(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=limits.SHORTEST_TURN_SECONDS,
        max_value=limits.LONGEST_TURN_SECONDS,
        allow_null=True,
        help_text="A person's time for each move, or null for no clock.",
        **options,
    )


def _rated() -> FlagField:
    return FlagField(required=False, allow_null=True, help_text="By default, rated if it can be.")


class SittingSerializer(StrictSerializer):
    entropy = EntropyField(
        required=False, allow_blank=True, allow_null=True, help_text="Mixed into the shuffle."
    )
    auto_draw = FlagField(default=False, help_text="The server makes your draws and passes.")


class OpponentSerializer(StrictSerializer):
    kind = ChoiceField(OpponentKind)
    level = ChoiceField(
        words.Level,
        required=False,
        allow_null=True,
        help_text="`medium` by default, or `expert` with `from`.",
    )
    username = UsernameField(required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> Opponent:
        kind, level, username = attrs["kind"], attrs.get("level"), attrs.get("username")
        if level and kind != "cpu":
            raise ValidationError({"level": [_("Only a CPU has a level.")]}, "not_applicable")
        if kind != "invite":
            if username:
                raise ValidationError(
                    {"username": [_("Only an invitation has a username.")]}, "not_applicable"
                )
            return Opponent(kind, level)
        player = Player.objects.named(username or "")
        if player is None or not player.is_active:
            raise ValidationError(
                {"username": [_("Name an existing player to invite.")]}, "unknown_player"
            )
        return Opponent(kind, player=player)


class RulesSerializer(StrictSerializer):
    """A preset, and any option to override."""

    def get_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"preset": ChoiceField(Preset, default="standard")}
        types = get_type_hints(Options, include_extras=True)
        for name, allowed in engine.OPTIONS.items():
            shared: dict[str, Any] = {"required": False, "help_text": OPTION_MEANINGS[name]}
            if isinstance(allowed, range):
                fields[name] = serializers.IntegerField(
                    min_value=allowed[0], max_value=allowed[-1], **shared
                )
            elif isinstance(allowed[0], bool):
                fields[name] = FlagField(**shared)
            else:
                fields[name] = ChoiceField(types[name], **shared)
        return fields


class OriginSerializer(StrictSerializer):
    match_id = IdField(help_text="A finished match that you may see.")
    seq = serializers.IntegerField(min_value=0, help_text="That of the replay's step to take over.")


class NewMatchSerializer(SittingSerializer):
    opponents = ItemsField(
        child=OpponentSerializer(),
        min_length=1,
        max_length=3,
        required=False,
        help_text="The seats after yours. One `medium` CPU by default.",
    )
    rules = RulesSerializer(required=False)
    rated = _rated()
    turn_seconds = _turn_seconds(required=False)
    visibility = ChoiceField(
        Visibility,
        required=False,
        help_text="`public` by default. `unlisted` is for whoever has the id, and "
        "`private` for the seated and invited.",
    )
    deals = ItemsField(
        child=DealField(),
        min_length=1,
        max_length=limits.MOST_PRACTICE_DEALS,
        required=False,
        allow_null=True,
        help_text="Makes a private practice match. Later hands are shuffled.",
    )
    club = IdField(
        required=False,
        allow_null=True,
        help_text="Makes it a match among this club's members, by default with one open seat. "
        "A closed club's is private, and its members see it.",
    )

    def get_fields(self) -> dict[str, Any]:
        about = "Makes a private practice match against CPUs, which starts at this position."
        origin = OriginSerializer(required=False, allow_null=True, help_text=about)
        return {**super().get_fields(), "from": origin}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("from"):
            advice = _(
                "This cannot go with `from`: that is private, unrated and has its own rules."
            )
            clashes = [name for name in ("rules", "deals", "rated", "club") if attrs.get(name)]
            if attrs.get("visibility", "private") != "private":
                clashes.append("visibility")
            if clashes:
                raise ValidationError({name: [advice] for name in clashes}, "conflicting")
        if attrs.get("club") and attrs.get("deals"):
            raise ValidationError(
                {"deals": [_("A club's match is always shuffled.")]}, "conflicting"
            )
        return attrs


class QuickMatchSerializer(SittingSerializer):
    seats = serializers.IntegerField(min_value=2, max_value=4, default=2)
    preset = ChoiceField(Preset, default="standard")
    rated = _rated()
    turn_seconds = _turn_seconds(default=QUICK_TURN_SECONDS)
    with_guests = FlagField(
        default=False,
        help_text="Play a guest, unrated, if no rated opponent waits. For two seats.",
    )


def seat_options_of(player: Player, body: dict[str, Any]) -> SeatOptions:
    return SeatOptions(player, body.get("entropy") or "", body["auto_draw"])


def new_match_settings(body: dict[str, Any]) -> MatchSettings:
    club = Club.load(body["club"]) if body.get("club") else None
    opponents = tuple(
        Opponent("cpu", DEFAULT_LEVEL) if opponent == Opponent("cpu") else opponent
        for opponent in body.get("opponents", [Opponent("open" if club else "cpu")])
    )
    options = dict(body.get("rules", {}))
    preset = options.pop("preset", "standard")
    deals = body.get("deals")
    has_people = any(opponent.kind != "cpu" for opponent in opponents)
    usual_seconds = DEFAULT_TURN_SECONDS if has_people else limits.LONGEST_TURN_SECONDS
    return MatchSettings(
        opponents,
        preset,
        engine.Rules.of(preset, seats=len(opponents) + 1, **options),
        body.get("turn_seconds", usual_seconds),
        body.get("visibility", "private" if deals or (club and not club.open) else "public"),
        body.get("rated"),
        tuple(deals) if deals else None,
        club=club,
    )


def quick_match_settings(body: dict[str, Any]) -> MatchSettings:
    seats, preset = body["seats"], body["preset"]
    rules = engine.Rules.of(preset, seats=seats)
    return MatchSettings(
        (Opponent("open"),) * (seats - 1),
        preset,
        rules,
        body["turn_seconds"],
        rated=body.get("rated"),
        quick=True,
        with_guests=body["with_guests"],
    )
