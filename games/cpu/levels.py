"""The levels by name, and the one safe way to ask any of them for a move."""

import logging
import traceback
from collections.abc import Callable
from random import Random
from typing import Literal, get_args

from games.cpu.advice import hard
from games.cpu.expert import expert
from games.cpu.simple import easy, medium
from games.engine import Move, SeatView

logger = logging.getLogger(__name__)

Level = Literal["easy", "medium", "hard", "expert"]
Player = Callable[[SeatView, Random], Move]

PLAYERS: dict[str, Player] = {"easy": easy, "medium": medium, "hard": hard, "expert": expert}
LEVELS: tuple[Level, ...] = get_args(Level)
RATINGS = {"easy": 1310, "medium": 1500, "hard": 1675, "expert": 1715}


def choose(level: str, seen: SeatView, rng: Random) -> Move:
    """`level`'s move for the seat on turn. It is legal even if the level fails: no match hangs."""
    try:
        move = PLAYERS[level](seen, rng)
    except Exception as error:
        # An exception's own text may name a hidden tile, so only its type and place are logged.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("The %s CPU raised %s\n%s", level, type(error).__name__, where)
    else:
        if move in seen.legal_moves:
            return move
        logger.error("The %s CPU chose an illegal move", level)
    return medium(seen, rng)
