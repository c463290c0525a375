"""House rules, and the menu of them that `rules/` gives."""

from bergen_api.openapi.shapes import (
    COUNT,
    FLAG,
    INTEGER,
    TEXT,
    Schema,
    about,
    list_of,
    object_of,
    or_null,
    ref,
)
from bergen_api.openapi.types import words
from games import engine
from games.api.forms import OPTION_MEANINGS

_LIMITS = (
    "body_bytes",
    "nesting",
    "page_size",
    "wait_seconds",
    "unfinished_matches",
    "invitations_to_one_player",
    "practice_deals",
    "shortest_turn_seconds",
    "longest_turn_seconds",
)


def _option(allowed: range | tuple[object, ...]) -> Schema:
    if isinstance(allowed, range):
        return {**INTEGER, "minimum": allowed[0], "maximum": allowed[-1]}
    return FLAG if isinstance(allowed[0], bool) else words.named(allowed)


def _keyed(description: str, values: Schema) -> Schema:
    return {"type": "object", "description": description, "additionalProperties": values}


_OPTIONS = {
    name: about(OPTION_MEANINGS[name], _option(allowed)) for name, allowed in engine.OPTIONS.items()
}

TYPES = {
    "Rules": object_of({"preset": ref("Preset"), **_OPTIONS}),
    "Options": object_of(_OPTIONS),
    "PresetOptions": _keyed("By the number of seats.", ref("Options")),
    "OptionRange": about(
        "Bounds for a number, or else choices.",
        object_of(
            {
                "minimum": or_null(INTEGER),
                "maximum": or_null(INTEGER),
                "choices": or_null(list_of({"oneOf": [TEXT, FLAG]})),
            }
        ),
    ),
    "RatedLevel": object_of({"level": ref("Level"), "rating": INTEGER}),
    "Limits": object_of(dict.fromkeys(_LIMITS, COUNT)),
    "RulesMenu": object_of(
        {
            "presets": _keyed("By name.", ref("PresetOptions")),
            "options": _keyed("By name.", ref("OptionRange")),
            "levels": list_of(ref("RatedLevel")),
            "limits": ref("Limits"),
        }
    ),
}
