"""Network inputs for the tiles after a move: the seat's own, the ends, and its rivals' threats.

Suits are renamed, the ends first and then the seat's longest, so that what is learned about one
position holds for all that differ from it only in their numbers. The weights depend on the order
and the scale of every column: after any change here, train again.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import FITS, HIGH, IN_SUIT, INDEX, IS_DOUBLE, LOW, PAIR, PIPS, Floats, Indices
from games.cpu.beliefs import MAX_RIVALS, beliefs
from games.cpu.prospects import Prospect, drawable, seat_of
from games.engine import TILES, SeatView

Columns = list[NDArray[Any]]

_NO_TILE = len(TILES)
_LAID = np.eye(_NO_TILE + 1, _NO_TILE, dtype=np.float32)
_DOUBLES = PAIR.diagonal()
_FEW = np.arange(1, 5, dtype=np.float32)


def tile_inputs(views: Sequence[SeatView], prospects: Sequence[tuple[int, Prospect]]) -> Floats:
    """A row for each prospect, which comes with the index of its view."""
    after = _Positions(views, prospects)
    groups = (_tiles_and_suits, _replies, _ends, _race_to_go_out, _block)
    columns = [column.reshape(len(prospects), -1) for group in groups for column in group(after)]
    return np.concatenate(columns, axis=1, dtype=np.float32)


class _Positions:
    """What the groups of inputs share. Every array has a row for each prospect."""

    def __init__(
        self, views: Sequence[SeatView], prospects: Sequence[tuple[int, Prospect]]
    ) -> None:
        source, self.tile, self.left, self.left_double, self.right, self.right_double = np.array(
            [
                (view, _NO_TILE if p.tile is None else INDEX[p.tile], *p.ends[0], *p.ends[1])
                for view, p in prospects
            ]
        ).T
        self.rows = np.arange(len(prospects))
        self.ends = PAIR[self.left, self.right]
        self.own, self.unseen, self.held, self.stuck = (part[source] for part in beliefs(views))
        self.own -= _LAID[self.tile]
        self.later_rivals_hold = self.held[:, 1] + self.held[:, 2]
        self.own_suits, self.unseen_suits = self.own @ IN_SUIT, self.unseen @ IN_SUIT
        # For each pair of ends, how many of the seat's tiles would fit.
        self.own_fits = self.own @ FITS

        counts = np.array([_counts(seen) for seen in views], np.float32)[source]
        self.rival_counts = counts[:, :MAX_RIVALS]
        boneyard_count, self.drawable = counts[:, MAX_RIVALS:].T
        top_of_boneyard = (self.drawable > 0) / np.maximum(boneyard_count, 1)
        self.next_drawn = (self.unseen - self.held.sum(axis=1)) * top_of_boneyard[:, None]

        self.suits = self._suits_in_order()
        alike = (self.left == self.right)[:, None]
        self.end_suits = np.where(alike, self.suits[:, :1], self.suits[:, :2])

    def _suits_in_order(self) -> Indices:
        prominence = self.own_suits * 16 + self.own[:, _DOUBLES] * 8 + self.unseen_suits
        prominence[self.rows, self.left] += 1000 + 500 * self.left_double
        prominence[self.rows, self.right] += 1000 + 500 * self.right_double
        return np.argsort(-prominence, axis=1, kind="stable")


def _counts(seen: SeatView) -> tuple[int, ...]:
    """Each rival's tiles, the boneyard's, and how many of those may be drawn."""
    seat, counts = seat_of(seen), seen.tile_counts
    rivals = (*counts[seat + 1 :], *counts[:seat], 0, 0)[:MAX_RIVALS]
    return *rivals, seen.boneyard_count, drawable(seen)


def _tiles_and_suits(after: _Positions) -> Columns:
    rows, suits = after.rows[:, None], after.suits
    places = np.stack([after.own, after.unseen, after.held[:, 0], after.later_rivals_hold], axis=2)
    own_suits = after.own_suits[rows, suits]
    return [
        places[rows, PAIR[suits[:, LOW], suits[:, HIGH]]],
        own_suits / 2,
        own_suits > 0,
        after.unseen_suits[rows, suits] / 4,
        after.stuck[rows, 0, _DOUBLES[suits]],
    ]


def _replies(after: _Positions) -> Columns:
    """What the next tile laid would leave. Tables here are [row, end covered, suit exposed]."""
    rows = after.rows[:, None, None]
    reply = PAIR[after.end_suits[:, :, None], after.suits[:, None, :]]
    # The ends after a reply, and so the tile that scores next, are its twin on the other end.
    then = reply[:, ::-1]
    next_holds, own = after.held[rows, 0, reply], after.own[rows, reply]
    i_score, i_am_stuck = after.own[rows, then], after.own_fits[rows, then] == 0
    results = np.stack(
        [i_score, i_am_stuck, after.held[rows, 0, then], after.later_rivals_hold[rows, then]], 1
    ).reshape(len(rows), 4, -1)
    for_me = results[:, :2]
    from_tiles = next_holds.reshape(len(rows), 1, -1)
    from_draw = after.next_drawn[rows, reply].reshape(len(rows), 1, -1)
    must_draw = after.stuck[after.rows, 0, after.ends][:, None]
    expected = (results * from_tiles).sum(axis=2)
    return [
        next_holds * i_score,
        # Each result: in all, if the reply is picked at random, if it is forced, if it is drawn.
        expected,
        expected / (from_tiles.sum(axis=2) + 0.01) * (1 - must_draw) * 2,
        (1 - from_tiles * (1 - for_me)).prod(axis=2) * (1 - must_draw),
        (for_me * from_draw).sum(axis=2) * must_draw * 4,
        # The seat's own set-ups and safe plays, should the ends come back unchanged.
        (own * i_score).sum(axis=(1, 2)) / 2,
        (own * (1 - after.unseen[rows, then])).max(axis=2),
    ]


def _ends(after: _Positions) -> Columns:
    """The ends, who has the one tile that scores on them, and who can play at all."""
    rows, ends = after.rows, after.ends
    alike, double_shows = after.left == after.right, after.left_double | after.right_double
    header_points = 2 + (double_shows | alike)
    header_is_mine, own_fits = after.own[rows, ends], after.own_fits[rows, ends]
    rivals_stuck = after.stuck[rows, :, ends]
    all_stuck = np.where(after.rival_counts > 0, rivals_stuck, 1).prod(axis=1)
    return [
        after.tile == _NO_TILE,
        alike,
        double_shows,
        after.left_double & after.right_double,
        header_is_mine,
        after.unseen[rows, ends],
        after.next_drawn[rows, ends] * 4,
        after.held[rows, :, ends] * header_points[:, None],
        header_is_mine * header_points,
        header_is_mine * header_points * all_stuck,
        own_fits / 2,
        own_fits == 0,
        (after.next_drawn @ FITS)[rows, ends],
        rivals_stuck,
        all_stuck,
        after.stuck[rows[:, None], 1:, _DOUBLES[after.end_suits]],
    ]


def _race_to_go_out(after: _Positions) -> Columns:
    own_count, rival_counts = after.own.sum(axis=1), after.rival_counts[:, :, None]
    doubles_with_support = (after.own[:, _DOUBLES] * (after.own_suits > 1)).sum(axis=1)
    return [
        own_count / 4,
        own_count[:, None] <= _FEW,
        (after.own_fits > 0).mean(axis=1),
        doubles_with_support,
        rival_counts / 4,
        (rival_counts <= _FEW) & (rival_counts > 0),
        after.drawable / 8,
        after.drawable[:, None] < _FEW,
    ]


def _block(after: _Positions) -> Columns:
    """Whether the ends are dead; the seat's pips and doubles, and its margin in each."""
    columns = [(after.own_fits + after.unseen @ FITS)[after.rows, after.ends] == 0]
    for weights in (PIPS / 12, IS_DOUBLE):
        own_weight = after.own @ weights
        lightest = np.where(after.rival_counts > 0, after.held @ weights, np.inf).min(axis=1)
        columns += [own_weight / 2, np.tanh(lightest - own_weight)]
    return columns
