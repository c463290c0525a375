from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.serializers import (
    CappedField,
    ChoiceField,
    DocumentedField,
    QuerySerializer,
    StrictSerializer,
    WaitQuery,
)
from bergen_core.types import Chance, Count
from games import engine
from games.play.schemas import words

LARGEST_SEQ = 2**31 - 1


class TileField(DocumentedField):
    documented_as = words.Tile

    def to_internal_value(self, data: Any) -> engine.Tile:
        try:
            return engine.parse_tile(data)
        except engine.MalformedTile as error:
            raise ValidationError(str(error), "malformed_tile") from None


class IgnoredField(DocumentedField, serializers.JSONField):
    """Part of a legal move or a hint, accepted so that those can be posted as they are."""

    def __init__(self, documented_as: object, about: str) -> None:
        super().__init__(required=False, allow_null=True, help_text=f"{about} Ignored when sent.")
        self.documented_as = documented_as


class MoveSerializer(StrictSerializer):
    type = ChoiceField(words.MoveType, required=False, help_text="`play` if there is a tile.")
    tile = TileField(required=False, allow_null=True)
    end = ChoiceField(
        words.Side, required=False, allow_null=True, help_text="Needed if it matters."
    )
    version = serializers.IntegerField(
        required=False, allow_null=True, help_text="The move is refused at any other version."
    )
    points = IgnoredField(Count, "What the move would score for a header.")
    win_chance = IgnoredField(Chance, "In a hint, the chance of winning the match after this move.")

    class Meta:
        ref_name = "Move"

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind, tile, end = attrs.get("type", "play"), attrs.get("tile"), attrs.get("end")
        if kind == "play" and tile is None:
            missing = "tile" if "type" in attrs else "type"
            raise ValidationError(
                {missing: [_('Name a tile to play, or the type "draw" or "pass".')]}, "required"
            )
        if kind != "play" and (tile or end):
            raise ValidationError(
                {"tile" if tile else "end": [_("A draw or a pass has no tile or end.")]},
                "not_applicable",
            )
        return {"chosen": engine.Move(kind, tile, end), "version": attrs.get("version")}


class AfterQuery(QuerySerializer):
    after = CappedField(
        min_value=0, cap=LARGEST_SEQ, required=False, help_text="The last `seq` that you have."
    )


class WatchQuery(WaitQuery, AfterQuery):
    pass
