"""Each closed set of words, named once for requests and answers alike."""

from collections.abc import Iterable
from typing import get_args

from bergen_api.openapi.shapes import Schema, one_of, ref
from bergen_core.api.problems import KINDS
from games import cpu, engine
from games.api.forms import OPPONENT_KINDS
from games.cpu.reviewing import Judgement
from games.engine.events import HandEnding
from games.models.match import STATUSES, UNRATED_REASONS, VISIBILITIES
from players.models import POOLS

_WORDS: dict[str, Iterable[str]] = {
    "MatchStatus": STATUSES,
    "Visibility": VISIBILITIES,
    "Pool": POOLS,
    "UnratedReason": UNRATED_REASONS,
    "Level": cpu.LEVELS,
    "OpponentKind": OPPONENT_KINDS,
    "SeatKind": ("human", *OPPONENT_KINDS),
    "MoveType": engine.MOVE_TYPES,
    "RecordedMoveType": (*engine.MOVE_TYPES, "forfeit"),
    "Side": engine.SIDES,
    "Header": engine.HEADERS,
    "ForfeitReason": engine.FORFEIT_REASONS,
    "HandEnding": get_args(HandEnding),
    "MatchEnding": ("target", "forfeit", "cancelled"),
    "Judgement": get_args(Judgement),
    "ErrorCode": KINDS,
    "Preset": engine.PRESETS,
    **{
        f"{option.title().replace('_', '')}Rule": [str(word) for word in allowed]
        for option, allowed in engine.OPTIONS.items()
        if isinstance(allowed[0], str)
    },
}

TYPES = {name: one_of(words) for name, words in _WORDS.items()}


def named(words: Iterable[object]) -> Schema:
    """The type that has exactly these words."""
    (name,) = [name for name, known in _WORDS.items() if set(known) == set(words)]
    return ref(name)
