"""From a name on the command line to a player: a level, or a bot's `module:function`."""

import json
import reprlib
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

from games.cpu.levels import LEVELS, PLAYERS, Player
from games.engine import Move, SeatView
from games.engine.storage import Json
from games.engine.wire import legal_move_json, move_json, position_json


class ArenaError(Exception):
    """The run cannot go on. The message is for the person who started it."""


def entrant(name: str, preset: str) -> Player:
    if name.lower() in PLAYERS:
        return PLAYERS[name.lower()]
    return partial(_ask_bot, name, _import_bot(name), preset)


def _import_bot(name: str) -> Callable[[Json], object]:
    module_name, _, function_name = name.partition(":")
    if not module_name or not function_name:
        raise ArenaError(f"{name!r} is not a level ({', '.join(LEVELS)}) or module:function.")
    # A console script, unlike `python`, does not look in the current folder.
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    try:
        module = import_module(module_name.removesuffix(".py").replace("/", "."))
    except (Exception, SystemExit) as error:
        raise ArenaError(f"Cannot import {module_name} from {folder}: {error!r}") from None
    function: Callable[[Json], object] | None = getattr(module, function_name, None)
    if function is None or not callable(function):
        raise ArenaError(f"{module_name} has no function {function_name!r}.")
    return function


def _ask_bot(
    name: str, bot: Callable[[Json], object], preset: str, seen: SeatView, rng: Random
) -> Move:
    try:
        answer = bot(position_json(seen, preset))
    except (Exception, SystemExit):
        raise ArenaError(f"{name} raised an error:\n{traceback.format_exc().rstrip()}") from None
    if isinstance(answer, dict):
        for move in seen.legal_moves:
            if all(answer.get(field) == value for field, value in move_json(move).items()):
                return move
    legal = json.dumps([legal_move_json(seen, move) for move in seen.legal_moves])
    raise ArenaError(
        f"{name} made an illegal move: {reprlib.repr(answer)}. "
        f"It must return one of you.legal_moves, which were {legal}."
    )
