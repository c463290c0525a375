"""From clues to chances: where each tile that a seat cannot see is likely to be."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import FITS, INDEX, PAIR, Floats, Indices
from games.cpu.clues import RULED_OUT, rival_lots
from games.cpu.prospects import seat_of
from games.engine import SEAT_COUNTS, TILES, SeatView, Tile

MAX_RIVALS = max(SEAT_COUNTS) - 1
# The networks were trained on a rough balance. Chances that people read must add up.
_ROUGH_ROUNDS = 4
_FINE_ROUNDS = 100
_TINY = 1e-20
_PAIRS: list[list[int]] = PAIR.tolist()


class Beliefs(NamedTuple):
    """One row for each view. Rivals are in playing order from the next seat, padded with 0."""

    # [view, tile]: 1 or 0.
    own: Floats
    unseen: Floats
    # [view, rival, tile]: the chance that the rival holds the tile.
    held: Floats
    # [view, rival, pair of ends]: the chance that none of the rival's tiles fits.
    stuck: Floats


def beliefs(views: Sequence[SeatView], rounds: int = _ROUGH_ROUNDS) -> Beliefs:
    """Many views at once, because training spends most of its time here."""
    own, unseen = _own_and_unseen(views)
    doubts: list[Floats] = []
    counts, lot_views, rival_starts, rival_rows, boneyards = [], [], [], [], []
    for row, seen in enumerate(views):
        lots, seat = rival_lots(seen), seat_of(seen)
        for rival, rivals_lots in enumerate(lots[seat + 1 :] + lots[:seat]):
            rival_starts.append(len(doubts))
            rival_rows.append(row * MAX_RIVALS + rival)
            for lot in rivals_lots:
                doubts.append(lot.doubts)
                counts.append(lot.count)
                lot_views.append(row)
        boneyards.append(seen.boneyard_count)
    sizes = np.array(counts, np.float32)[:, None]
    weights = np.exp(-np.minimum(np.array(doubts), RULED_OUT)) * unseen[lot_views]
    boneyard_counts = np.array(boneyards, np.float32)
    shares = _balanced(weights, sizes, np.array(lot_views), unseen, boneyard_counts, rounds)
    held = np.minimum(np.add.reduceat(shares, rival_starts), 1)

    # Treating either the rival's tiles or the set's as independent overstates the chance that
    # nothing fits. Both corrections to the Poisson estimate together come close.
    one_fits = (shares / shares.sum(axis=1, keepdims=True)) @ FITS
    by_lot = np.add.reduceat(sizes * _log_of_not(one_fits), rival_starts)
    stuck = np.exp(by_lot + (_log_of_not(held) + held) @ FITS)

    padded = np.zeros((2, len(views) * MAX_RIVALS, len(TILES)), np.float32)
    padded[:, rival_rows] = held, stuck
    return Beliefs(own, unseen, *padded.reshape(2, len(views), MAX_RIVALS, len(TILES)))


def likely_tiles(seen: SeatView) -> dict[int, dict[Tile, float]]:
    """For each rival's seat, the chance that it holds each tile that `seen` does not show."""
    believed, seats = beliefs([seen], _FINE_ROUNDS), len(seen.scores)
    unseen = np.flatnonzero(believed.unseen[0]).tolist()
    return {
        rival: {
            TILES[index]: float(believed.held[0, (rival - seat_of(seen) - 1) % seats, index])
            for index in unseen
        }
        for rival in range(seats)
        if rival != seen.seat
    }


def _own_and_unseen(views: Sequence[SeatView]) -> tuple[Floats, Floats]:
    width = len(TILES)
    own, laid = np.zeros((2, len(views) * width), np.float32)
    own[[row * width + INDEX[t] for row, seen in enumerate(views) for t in seen.tiles]] = 1
    laid[[row * width + _PAIRS[a][b] for row, seen in enumerate(views) for a, b in seen.line]] = 1
    return own.reshape(-1, width), (1 - own - laid).reshape(-1, width)


def _balanced(
    weights: Floats,
    sizes: Floats,
    lot_views: Indices,
    unseen: Floats,
    boneyard_counts: Floats,
    rounds: int,
) -> Floats:
    """Scale `weights` until each lot has its size and each unseen tile is in one place."""
    view_starts = np.searchsorted(lot_views, np.arange(len(unseen)))
    boneyard = unseen
    for _ in range(rounds):
        weights = weights * (sizes / weights.sum(axis=1, keepdims=True))
        boneyard = boneyard * (boneyard_counts / (boneyard.sum(axis=1) + _TINY))[:, None]
        totals = np.add.reduceat(weights, view_starts) + boneyard + _TINY
        weights, boneyard = weights / totals[lot_views], boneyard / totals
    return weights


def _log_of_not(chances: Floats) -> Floats:
    return np.log(np.maximum(1 - chances, 1e-4))
