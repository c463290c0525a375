"""Network inputs for the tiles after a move: the seat's own, the ends, and its rivals' threats.

Suits are renamed, the ends first and then the seat's longest, so that what is learned about one
position holds for all that differ from it only in their numbers.
"""

from collections.abc import Sequence

import numpy as np

from games.cpu.arrays import FITS, HIGH, IN_SUIT, INDEX, IS_DOUBLE, LOW, PAIR, PIPS, Floats
from games.cpu.beliefs import MAX_RIVALS, beliefs
from games.cpu.prospects import Prospect, seat_of
from games.engine import TILES, SeatView

_NO_TILE = len(TILES)
_LAID = np.eye(_NO_TILE + 1, _NO_TILE, dtype=np.float32)
_DOUBLES = PAIR.diagonal()
_FEW = np.arange(1, 5, dtype=np.float32)


def tile_inputs(views: Sequence[SeatView], prospects: Sequence[tuple[int, Prospect]]) -> Floats:
    """A row for each prospect, which comes with the index of its view."""
    source, tile, left, left_double, right, right_double = np.array(
        [
            (view, _NO_TILE if p.tile is None else INDEX[p.tile], *p.ends[0], *p.ends[1])
            for view, p in prospects
        ]
    ).T
    own, unseen, held, stuck = (part[source] for part in beliefs(views))
    own -= _LAID[tile]
    counts = np.array([_counts(seen) for seen in views], np.float32)[source]
    rival_counts, boneyard_count, drawable = counts[:, :MAX_RIVALS], counts[:, -2], counts[:, -1]
    # The chance of each tile being the next one drawn.
    drawn = (unseen - held.sum(axis=1)) * ((drawable > 0) / np.maximum(boneyard_count, 1))[:, None]

    rows = np.arange(len(source))
    own_suits, unseen_suits, own_fits = own @ IN_SUIT, unseen @ IN_SUIT, own @ FITS
    prominence = own_suits * 16 + own[:, _DOUBLES] * 8 + unseen_suits
    prominence[rows, left] += 1000 + 500 * left_double
    prominence[rows, right] += 1000 + 500 * right_double
    suits = np.argsort(-prominence, axis=1, kind="stable")
    end_suits = np.where((left == right)[:, None], suits[:, :1], suits[:, :2])
    ends = PAIR[left, right]

    planes = np.stack([own, unseen, held[:, 0], held[:, 1] + held[:, 2], drawn, own_fits], axis=2)
    by_row = rows[:, None]
    renamed = planes[by_row, PAIR[suits[:, LOW], suits[:, HIGH]], :4]
    replies = planes[by_row[:, None], PAIR[end_suits[:, :, None], suits[:, None, :]]]
    header, double_shows = planes[rows, ends], left_double | right_double
    header_held, rivals_stuck = held[rows, :, ends], stuck[rows, :, ends]
    header_points = 2 + (double_shows | (left == right))
    all_stuck = np.where(rival_counts > 0, rivals_stuck, 1).prod(axis=1)
    own_count = own.sum(axis=1)
    columns = [
        renamed,
        own_suits[by_row, suits] / 2,
        own_suits[by_row, suits] > 0,
        unseen_suits[by_row, suits] / 4,
        stuck[by_row, 0, _DOUBLES[suits]],
        *_reply_inputs(replies, rivals_stuck[:, 0]),
        # The ends, and who has the one tile that scores on them.
        tile == _NO_TILE,
        left == right,
        double_shows,
        left_double & right_double,
        header[:, :2],
        header[:, 4] * 4,
        header_held * header_points[:, None],
        header[:, 0] * header_points,
        header[:, 0] * header_points * all_stuck,
        own_fits[rows, ends] / 2,
        own_fits[rows, ends] == 0,
        (drawn @ FITS)[rows, ends],
        rivals_stuck,
        all_stuck,
        stuck[by_row, 1:, _DOUBLES[end_suits]],
        # The race to go out.
        own_count / 4,
        own_count[:, None] <= _FEW,
        (own_fits > 0).mean(axis=1),
        (own[:, _DOUBLES] * (own_suits > 1)).sum(axis=1),
        rival_counts / 4,
        (rival_counts[:, :, None] <= _FEW) & (rival_counts[:, :, None] > 0),
        drawable / 8,
        drawable[:, None] < _FEW,
        # A block.
        (own_fits[rows, ends] + (unseen @ FITS)[rows, ends]) == 0,
        *_block_inputs(own, held, rival_counts),
    ]
    flat = [column.reshape(len(rows), -1) for column in columns]
    return np.concatenate(flat, axis=1, dtype=np.float32)


def _counts(seen: SeatView) -> tuple[int, ...]:
    """Each rival's tiles, the boneyard's, and how many of those may be drawn."""
    seat, counts = seat_of(seen), seen.tile_counts
    rivals = (*counts[seat + 1 :], *counts[:seat], 0, 0)[:MAX_RIVALS]
    return *rivals, seen.boneyard_count, max(seen.boneyard_count - seen.rules.reserve, 0)


def _reply_inputs(replies: Floats, next_stuck: Floats) -> list[Floats]:
    """What the next tile laid would leave. `replies` is [row, end, suit exposed, plane]."""
    own, unseen, next_holds, later_hold, drawn, own_fits = np.moveaxis(replies, 3, 0)
    # The tile that scores after a reply on one end is the same suit's reply on the other.
    feeds_me, strands_me = own[:, ::-1], own_fits[:, ::-1] == 0
    results = np.stack([feeds_me, strands_me, next_holds[:, ::-1], later_hold[:, ::-1]], axis=1)
    results = results.reshape(len(replies), 4, -1)
    from_hand, from_draw = (
        next_holds.reshape(len(replies), 1, -1),
        drawn.reshape(len(replies), 1, -1),
    )
    expected = (results * from_hand).sum(axis=2)
    can_play = 1 - next_stuck[:, None]
    return [
        next_holds * feeds_me,
        expected,
        expected / (from_hand.sum(axis=2) + 0.01) * can_play * 2,
        (1 - from_hand * (1 - results[:, :2])).prod(axis=2) * can_play,
        (results[:, :2] * from_draw).sum(axis=2) * next_stuck[:, None] * 4,
        # The seat's own next plays, should the ends come back unchanged.
        (own * feeds_me).sum(axis=(1, 2)) / 2,
        (own * (1 - unseen[:, ::-1])).max(axis=2),
    ]


def _block_inputs(own: Floats, held: Floats, rival_counts: Floats) -> list[Floats]:
    """The seat's pips and doubles, and its margin over the lightest rival in each."""
    columns = []
    for weights in (PIPS / 12, IS_DOUBLE):
        own_weight = own @ weights
        lightest = np.where(rival_counts > 0, held @ weights, np.inf).min(axis=1)
        columns += [own_weight / 2, np.tanh(lightest - own_weight)]
    return columns
