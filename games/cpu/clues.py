"""What this hand's draws, passes and plays say about each rival's tiles.

A clue is a vector of doubts: minus the log of how much less likely it makes each tile.
It bears only on the tiles that the rival held at the time, not on those drawn since.
"""

from dataclasses import dataclass
from functools import cache
from math import log

import numpy as np
from numpy.typing import ArrayLike

from games.cpu.arrays import FITS, INDEX, IS_DOUBLE, PAIR, Floats
from games.engine import TILES, Drew, Played, SeatView, Tile

RULED_OUT = 30.0
# A rival that had one more tile that fitted would less often have picked the one it did.
_NOT_PICKED = -log(0.65)
_POINTS_DECLINED = -log(0.05)


def _by_ends(doubts: ArrayLike) -> list[list[Floats]]:
    """From a row of doubts for each pair of ends, a table to look up by left and right."""
    return [list(row) for row in np.array(doubts, np.float32)[PAIR]]


_NO_DOUBT = np.zeros(len(TILES), np.float32)
_NO_OPENING_DOUBLE = np.array(IS_DOUBLE * _POINTS_DECLINED, np.float32)
_STUCK = _by_ends(FITS * RULED_OUT)
_NO_HEADER = _by_ends(np.where(np.eye(len(TILES)), _POINTS_DECLINED, FITS * _NOT_PICKED))


@dataclass(slots=True)
class Lot:
    """Hidden tiles that a rival got together, so that the same clues bear on them."""

    count: int
    doubts: Floats


def rival_lots(seen: SeatView) -> list[list[Lot]]:
    """Each seat's hidden tiles, oldest first. The seat that looks has none."""
    lots = [
        [] if seat == seen.seat else [Lot(seen.rules.tiles_each, _NO_DOUBT)]
        for seat in range(len(seen.scores))
    ]
    left = right = -1
    just_drew = False
    for event in seen.history:
        held = lots[event.seat]
        if type(event) is Played:
            low, high = event.tile
            if event.end is None:
                _note_lead(seen, lots, event)
                left, right = low, high
            if held:
                _remove(held, event.tile, just_drew)
                if event.end and not event.header and not just_drew:
                    _note(held, _NO_HEADER[left][right])
            if event.end == "left":
                left = low + high - left
            elif event.end == "right":
                right = low + high - right
        elif held:
            _note(held, _STUCK[left][right])
            if type(event) is Drew:
                held.append(Lot(1, _NO_DOUBT))
        just_drew = type(event) is Drew
    return lots


def _note(held: list[Lot], clue: Floats) -> None:
    for lot in held:
        lot.doubts = lot.doubts + clue


def _note_lead(seen: SeatView, lots: list[list[Lot]], lead: Played) -> None:
    if seen.hand_number == 1 or seen.rules.later_lead == "opener":
        for held in lots:
            _note(held, _would_have_opened(seen.rules.opener, lead.tile))
    elif not lead.header:
        _note(lots[lead.seat], _NO_OPENING_DOUBLE)


@cache
def _would_have_opened(opener: str, lead: Tile) -> Floats:
    """Nobody was dealt a tile that would have had to open before `lead`."""
    sign = 1 if opener == "lowest" else -1
    ranks = [(not tile.is_double, sign * tile.pips, sign * tile.high) for tile in TILES]
    return np.array([RULED_OUT * (rank < ranks[INDEX[lead]]) for rank in ranks], np.float32)


def _remove(held: list[Lot], tile: Tile, just_drew: bool) -> None:
    """Take `tile` from the oldest lot that can have held it, which assumes least of the rest."""
    source = len(held) - 1
    if not just_drew:
        for age in range(source):
            if held[age].doubts[INDEX[tile]] < RULED_OUT:
                source = age
                break
    held[source].count -= 1
    if not held[source].count:
        del held[source]
