"""The `hard` level: the game's well-known advice, each piece a term counted in points."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games import engine
from games.cpu.arrays import PAIR
from games.cpu.beliefs import beliefs
from games.cpu.prospects import offers_choice, prospect
from games.engine import End, Move, SeatView, Tile


class Position(NamedTuple):
    """The table after a play, as its maker sees it."""

    points: int
    kept: list[Tile]
    ends: tuple[End, End]
    unseen: list[Tile]
    # The chance that the next seat holds the header tile.
    danger: float
    drawable: int

    @property
    def header_tile(self) -> Tile:
        """The one tile that scores on these ends."""
        left, right = self.ends
        return Tile(left.pips, right.pips)

    @property
    def header_value(self) -> int:
        left, right = self.ends
        return 3 if left.double or right.double or left.pips == right.pips else 2


def take_the_points(after: Position) -> float:
    return after.points


def count_the_suits(after: Position) -> float:
    """Keep tiles of many suits, so as not to have to draw."""
    return 0.15 * len({suit for tile in after.kept for suit in tile})


def set_up_a_header(after: Position) -> float:
    """Leave ends that only a tile of your own can join."""
    return 0.3 * after.header_value * (after.header_tile in after.kept)


def keep_a_double_for_its_triple(after: Position) -> float:
    """A double scores 3 once both ends show its suit, which needs more tiles of that suit."""
    off_table = after.kept + after.unseen
    return 0.15 * sum(
        sum(double.low in tile for tile in off_table) > 2
        for double in after.kept
        if double.is_double
    )


def do_not_feed_a_header(after: Position) -> float:
    """Avoid ends that the next seat is likely to be able to join."""
    return -0.9 * after.header_value * after.danger


def shed_doubles_before_a_block(after: Position) -> float:
    """With little left to draw, doubles seldom fit, and they lose blocked hands."""
    return -0.4 * sum(tile.is_double for tile in after.kept) * (after.drawable <= 2)


TERMS: tuple[Callable[[Position], float], ...] = (
    take_the_points,
    count_the_suits,
    set_up_a_header,
    keep_a_double_for_its_triple,
    do_not_feed_a_header,
    shed_doubles_before_a_block,
)


def hard(seen: SeatView, rng: Random) -> Move:
    """A move that wins the match if there is one, else the best by `TERMS`, ties at random."""
    if not offers_choice(seen):
        return seen.legal_moves[0]
    believed = beliefs([seen])
    unseen = [tile for tile, hidden in zip(engine.TILES, believed.unseen[0], strict=True) if hidden]
    drawable = max(seen.boneyard_count - seen.rules.reserve, 0)

    def worth(move: Move) -> tuple[bool, float, float]:
        sure = prospect(seen, move)
        left, right = sure.ends
        after = Position(
            points=seen.points(move) + seen.rules.hand_points * sure.wins_hand,
            kept=[tile for tile in seen.tiles if tile != move.tile],
            ends=sure.ends,
            unseen=unseen,
            danger=float(believed.held[0, 0, PAIR[left.pips, right.pips]]),
            drawable=drawable,
        )
        return not sure.needed, sum(term(after) for term in TERMS), rng.random()

    return max(seen.legal_moves, key=worth)
