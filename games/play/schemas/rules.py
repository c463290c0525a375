"""The house rules of a match."""

from typing import Annotated

from msgspec import Meta, Struct

from bergen_core.types import described, named
from games import engine
from games.engine import rules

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

Preset = Annotated[engine.Preset, named("Preset")]


def _option(name: str) -> Meta:
    allowed = engine.OPTIONS[name]
    bounds = {"minimum": allowed[0], "maximum": allowed[-1]} if isinstance(allowed, range) else {}
    return described(OPTION_MEANINGS[name], **bounds)


class Options(Struct):
    target: Annotated[int, _option("target")]
    tiles_each: Annotated[int, _option("tiles_each")]
    opener: Annotated[rules.OpenerRule, named("OpenerRule"), _option("opener")]
    later_lead: Annotated[rules.LaterLeadRule, named("LaterLeadRule"), _option("later_lead")]
    draw: Annotated[rules.DrawRule, named("DrawRule"), _option("draw")]
    reserve: Annotated[int, _option("reserve")]
    hand_points: Annotated[int, _option("hand_points")]
    blocked: Annotated[rules.BlockedRule, named("BlockedRule"), _option("blocked")]
    brake: Annotated[bool, _option("brake")]


class Rules(Options):
    preset: Preset
