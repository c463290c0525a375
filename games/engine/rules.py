"""House rules as data: every option, its allowed values, and the presets."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from games.engine.words import gettext as _

# Stored with each match, so that old matches can still replay if a rule's meaning ever changes.
RULES_VERSION = 1

SEAT_COUNTS = (2, 3, 4)
Preset = Literal["standard", "short", "traditional"]
OpenerRule = Literal["lowest", "highest"]
LaterLeadRule = Literal["winner", "opener"]
DrawRule = Literal["one", "until_playable"]
BlockedRule = Literal["pips", "doubles", "tiles"]

PRESETS: tuple[Preset, ...] = get_args(Preset)
OPTIONS: dict[str, range | tuple[str, ...] | tuple[bool, ...]] = {
    "target": range(1, 101),
    "tiles_each": range(3, 8),
    "opener": get_args(OpenerRule),
    "later_lead": get_args(LaterLeadRule),
    "draw": get_args(DrawRule),
    "reserve": range(3),
    "hand_points": range(1, 6),
    "blocked": get_args(BlockedRule),
    "brake": (False, True),
}


class InvalidRules(ValueError):
    """An option, preset or seat count that the game does not have."""


@dataclass(frozen=True, slots=True)
class Rules:
    """The options of one match. The defaults are the standard game for two."""

    target: int = 15
    tiles_each: int = 6
    opener: OpenerRule = "lowest"
    later_lead: LaterLeadRule = "winner"
    draw: DrawRule = "one"
    reserve: int = 0
    hand_points: int = 1
    blocked: BlockedRule = "pips"
    brake: bool = False

    def __post_init__(self) -> None:
        for name, allowed in OPTIONS.items():
            value = getattr(self, name)
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise InvalidRules(_demand(name, allowed))

    @staticmethod
    def of(preset: str = "standard", *, seats: int = 2, **overrides: Any) -> "Rules":
        """A preset's options for a table of `seats`, with any of them overridden."""
        if seats not in SEAT_COUNTS:
            raise InvalidRules(_("A match has 2, 3 or 4 seats."))
        if preset not in PRESETS:
            raise InvalidRules(_demand("preset", PRESETS))
        if unknown := overrides.keys() - OPTIONS.keys():
            raise InvalidRules(
                _("There is no option {unknown}.").format(unknown=repr(min(unknown)))
            )
        return replace(_preset(preset, seats), **overrides)

    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}

    def equal_preset(self, seats: int) -> str | None:
        """The preset that has exactly these options at a table of `seats`, if any."""
        return next((name for name in PRESETS if _preset(name, seats) == self), None)


def _preset(name: str, seats: int) -> Rules:
    if name == "traditional":
        return Rules(
            target=15 if seats == 2 else 10,
            tiles_each=5 if seats == 4 else 6,
            later_lead="opener",
            draw="until_playable",
            reserve=2,
            hand_points=2,
            blocked="doubles",
            brake=True,
        )
    return Rules(target=10 if name == "short" else 15, tiles_each=6 if seats == 2 else 5)


def _demand(option: str, allowed: range | tuple[object, ...]) -> str:
    if isinstance(allowed, range):
        sentence = _("{option} must be a whole number from {least} to {most}.")
        return sentence.format(option=option, least=allowed[0], most=allowed[-1])
    choices = ", ".join(str(value).lower() for value in allowed)
    return _("{option} must be one of {choices}.").format(option=option, choices=choices)
