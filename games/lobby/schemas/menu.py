"""What a client needs to offer a new match, without knowing the rules itself."""

from typing import Annotated

from msgspec import Struct

from bergen_core.site import Site
from bergen_core.types import Count, described, named
from games import engine
from games.play.schemas.matches import Digest
from games.play.schemas.rules import Options
from games.play.schemas.words import Level

PresetOptions = Annotated[
    dict[str, Options], named("PresetOptions", description="By the number of seats.")
]


class OptionRange(Struct):
    """Bounds for a number, or else choices."""

    minimum: int | None
    maximum: int | None
    choices: list[str | bool] | None

    @classmethod
    def of(cls, option: str) -> "OptionRange":
        allowed = engine.OPTIONS[option]
        if isinstance(allowed, range):
            return cls(minimum=allowed[0], maximum=allowed[-1], choices=None)
        return cls(minimum=None, maximum=None, choices=list(allowed))


class RatedLevel(Struct):
    level: Level
    rating: int


class Limits(Struct):
    body_bytes: Count
    nesting: Count
    page_size: Count
    wait_seconds: Count
    unfinished_matches: Count
    invitations_to_one_player: Count
    practice_deals: Count
    shortest_turn_seconds: Count
    longest_turn_seconds: Count


class Features(Struct):
    email: Annotated[bool, described("Whether mail is set up, and so a password can be reset.")]
    web_push_key: Annotated[str, described("A browser's `applicationServerKey`, in base64url.")]


class Language(Struct):
    code: Annotated[str, described("For `Accept-Language`, and `PATCH me/`.")]
    name: Annotated[str, described("In that language.")]


class RulesMenu(Struct):
    presets: Annotated[dict[str, PresetOptions], described("By name.")]
    options: Annotated[dict[str, OptionRange], described("By name.")]
    levels: list[RatedLevel]
    limits: Limits
    features: Features
    site: Site
    languages: list[Language]


class NextCommitment(Struct):
    commitment: Digest
