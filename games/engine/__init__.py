"""The rules of Bergen as a library of immutable values: no Django, clock or randomness.

>>> from games import engine
>>> state, events = engine.deal(engine.new_match(seats=2), engine.TILES)
>>> (lead,) = engine.view(state, 0).legal_moves
>>> state, (played,) = engine.apply(state, lead)
>>> str(played.tile), played.header, state.scores
('0-0', 'opening_double', (2, 0))
"""

from games.engine.endings import block_weight, block_winner
from games.engine.events import (
    Drew,
    Event,
    Forfeited,
    HandEnded,
    HandEnding,
    HandStarted,
    MatchEnded,
    Passed,
    Played,
    TurnEvent,
)
from games.engine.legality import fitting_sides, legal_moves
from games.engine.line import (
    HEADERS,
    SIDES,
    End,
    Header,
    Line,
    Side,
    ends_of,
    header_of,
    header_points,
    lay,
)
from games.engine.moves import (
    DRAW,
    FORFEIT_REASONS,
    MOVE_TYPES,
    PASS,
    Action,
    Forfeit,
    ForfeitReason,
    IllegalMove,
    Move,
    MoveType,
)
from games.engine.play import Outcome, apply, deal, forfeit
from games.engine.replaying import Step, replay
from games.engine.rules import (
    OPTIONS,
    PRESETS,
    RULES_VERSION,
    SEAT_COUNTS,
    InvalidRules,
    Preset,
    Rules,
)
from games.engine.state import State, new_match
from games.engine.tiles import TILES, MalformedTile, Tile, parse_deal, parse_tile, tile_names
from games.engine.views import SeatView, view

__all__ = [
    "DRAW",
    "FORFEIT_REASONS",
    "HEADERS",
    "MOVE_TYPES",
    "OPTIONS",
    "PASS",
    "PRESETS",
    "RULES_VERSION",
    "SEAT_COUNTS",
    "SIDES",
    "TILES",
    "Action",
    "Drew",
    "End",
    "Event",
    "Forfeit",
    "ForfeitReason",
    "Forfeited",
    "HandEnded",
    "HandEnding",
    "HandStarted",
    "Header",
    "IllegalMove",
    "InvalidRules",
    "Line",
    "MalformedTile",
    "MatchEnded",
    "Move",
    "MoveType",
    "Outcome",
    "Passed",
    "Played",
    "Preset",
    "Rules",
    "SeatView",
    "Side",
    "State",
    "Step",
    "Tile",
    "TurnEvent",
    "apply",
    "block_weight",
    "block_winner",
    "deal",
    "ends_of",
    "fitting_sides",
    "forfeit",
    "header_of",
    "header_points",
    "lay",
    "legal_moves",
    "new_match",
    "parse_deal",
    "parse_tile",
    "replay",
    "tile_names",
    "view",
]
