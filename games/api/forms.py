"""Request bodies."""

import re
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.serializers import Choice, Flag, Form, Items
from games import cpu, engine
from games.lobby.match_settings import (
    DEFAULT_TURN_SECONDS,
    LONGEST_TURN_SECONDS,
    MOST_PRACTICE_DEALS,
    SHORTEST_TURN_SECONDS,
    MatchSettings,
    Opponent,
    SeatOptions,
)
from games.models.match import VISIBILITIES
from games.records.shuffling import ENTROPY_PATTERN
from players.api.forms import LONGEST_TYPED_NAME
from players.models import Player

DEFAULT_LEVEL = "medium"
QUICK_TURN_SECONDS = 60
OPPONENT_KINDS = ("cpu", "invite", "open")
OPTION_MEANINGS = {
    "target": "The score that wins the match.",
    "tiles_each": "How many tiles each seat is dealt.",
    "opener": "Whether the lowest or the highest double opens.",
    "later_lead": "Whether a later hand is led by the last one's winner, or opens like the first.",
    "draw": "Whether a draw takes one tile, or goes on until one fits.",
    "reserve": "How many boneyard tiles are never drawn.",
    "hand_points": "The points for going out, or for winning a blocked hand.",
    "blocked": "What is counted first in a blocked hand, where the fewest wins.",
    "brake": "Whether headers score less for a seat that is close to the target.",
}


class TileField(serializers.Field[engine.Tile, Any, str, Any]):
    def to_internal_value(self, data: Any) -> engine.Tile:
        try:
            return engine.parse_tile(data)
        except engine.MalformedTile as error:
            raise ValidationError(str(error)) from None


class DealField(serializers.Field[tuple[engine.Tile, ...], Any, list[str], Any]):
    def to_internal_value(self, data: Any) -> tuple[engine.Tile, ...]:
        try:
            return engine.parse_deal(data)
        except engine.MalformedTile as error:
            raise ValidationError(str(error)) from None


class Entropy(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if not re.fullmatch(ENTROPY_PATTERN, text):
            raise ValidationError("Use up to 64 of A-Z, a-z, 0-9, _ and -.")
        return text


class IgnoredField(serializers.JSONField):
    """Part of a legal move or a hint, accepted so that those can be posted as they are."""

    def __init__(self, about: str) -> None:
        super().__init__(required=False, allow_null=True, help_text=f"{about} Ignored when sent.")


def _turn_seconds(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=SHORTEST_TURN_SECONDS,
        max_value=LONGEST_TURN_SECONDS,
        allow_null=True,
        help_text="A person's time for each move, or null for no clock.",
        **options,
    )


def _rated() -> Flag:
    return Flag(required=False, allow_null=True, help_text="By default, rated if it can be.")


class MoveForm(Form):
    type = Choice(engine.MOVE_TYPES, required=False, help_text="`play` if there is a tile.")
    tile = TileField(required=False, allow_null=True)
    end = Choice(engine.SIDES, required=False, allow_null=True, help_text="Needed if it matters.")
    version = serializers.IntegerField(
        required=False, allow_null=True, help_text="The move is refused at any other version."
    )
    points = IgnoredField("What the move would score for a header.")
    win_chance = IgnoredField("In a hint, the chance of winning the match after this move.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind, tile, end = attrs.get("type", "play"), attrs.get("tile"), attrs.get("end")
        if kind == "play" and tile is None:
            missing = "tile" if "type" in attrs else "type"
            raise ValidationError({missing: ['Name a tile to play, or the type "draw" or "pass".']})
        if kind != "play" and (tile or end):
            raise ValidationError({"tile" if tile else "end": [f"A {kind} has no tile or end."]})
        return {"chosen": engine.Move(kind, tile, end), "version": attrs.get("version")}


class SittingForm(Form):
    entropy = Entropy(
        required=False, allow_blank=True, allow_null=True, help_text="Mixed into the shuffle."
    )
    auto_draw = Flag(default=False, help_text="The server makes your draws and passes.")


class OpponentForm(Form):
    kind = Choice(OPPONENT_KINDS)
    level = Choice(cpu.LEVELS, required=False, allow_null=True, help_text="`medium` by default.")
    username = serializers.CharField(max_length=LONGEST_TYPED_NAME, required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> Opponent:
        kind, level, username = attrs["kind"], attrs.get("level"), attrs.get("username")
        if level and kind != "cpu":
            raise ValidationError({"level": ["Only a CPU has a level."]})
        if kind != "invite":
            if username:
                raise ValidationError({"username": ["Only an invitation has a username."]})
            return Opponent(kind, (level or DEFAULT_LEVEL) if kind == "cpu" else None)
        player = Player.objects.named(username or "")
        if player is None or not player.is_active:
            raise ValidationError({"username": ["Name an existing player to invite."]})
        return Opponent(kind, player=player)


class RulesForm(Form):
    """A preset, and any option to override."""

    def get_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {"preset": Choice(engine.PRESETS, default="standard")}
        for name, allowed in engine.OPTIONS.items():
            shared: dict[str, Any] = {"required": False, "help_text": OPTION_MEANINGS[name]}
            if isinstance(allowed, range):
                fields[name] = serializers.IntegerField(
                    min_value=allowed[0], max_value=allowed[-1], **shared
                )
            elif isinstance(allowed[0], bool):
                fields[name] = Flag(**shared)
            else:
                fields[name] = Choice(allowed, **shared)
        return fields


class NewMatchForm(SittingForm):
    opponents = Items(
        child=OpponentForm(),
        min_length=1,
        max_length=3,
        required=False,
        help_text="The seats after yours. One `medium` CPU by default.",
    )
    rules = RulesForm(required=False)
    rated = _rated()
    turn_seconds = _turn_seconds(required=False)
    visibility = Choice(
        VISIBILITIES,
        required=False,
        help_text="`public` by default. `unlisted` is for whoever has the id, and "
        "`private` for the seated and invited.",
    )
    deals = Items(
        child=DealField(),
        min_length=1,
        max_length=MOST_PRACTICE_DEALS,
        required=False,
        allow_null=True,
        help_text="Makes a private practice match. Later hands are shuffled.",
    )


class QuickMatchForm(SittingForm):
    seats = serializers.IntegerField(min_value=2, max_value=4, default=2)
    preset = Choice(engine.PRESETS, default="standard")
    rated = _rated()
    turn_seconds = _turn_seconds(default=QUICK_TURN_SECONDS)


def sitting_of(player: Player, form: dict[str, Any]) -> SeatOptions:
    return SeatOptions(player, form.get("entropy") or "", form["auto_draw"])


def new_terms(form: dict[str, Any]) -> MatchSettings:
    opponents = tuple(form.get("opponents", [Opponent("cpu", DEFAULT_LEVEL)]))
    options = dict(form.get("rules", {}))
    preset = options.pop("preset", "standard")
    deals = form.get("deals")
    has_people = any(opponent.kind != "cpu" for opponent in opponents)
    return MatchSettings(
        opponents,
        preset,
        engine.Rules.of(preset, seats=len(opponents) + 1, **options),
        form.get("turn_seconds", DEFAULT_TURN_SECONDS if has_people else LONGEST_TURN_SECONDS),
        form.get("visibility", "private" if deals else "public"),
        form.get("rated"),
        tuple(deals) if deals else None,
    )


def quick_terms(form: dict[str, Any]) -> MatchSettings:
    seats, preset = form["seats"], form["preset"]
    rules = engine.Rules.of(preset, seats=seats)
    opponents = (Opponent("open"),) * (seats - 1)
    return MatchSettings(opponents, preset, rules, form["turn_seconds"], rated=form.get("rated"))
