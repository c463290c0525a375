"""The `hard` level: the game's well-known advice, each piece a term counted in points."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from games import engine
from games.cpu.arrays import PAIR
from games.cpu.beliefs import beliefs
from games.cpu.prospects import drawable, offers_choice, prospect
from games.engine import End, Move, SeatView, Tile


class Position(NamedTuple):
    """The table after a play, as its maker sees it."""

    points: int
    wins_match: bool
    ends_hand: bool
    kept: list[Tile]
    ends: tuple[End, End]
    unseen: list[Tile]
    # The chance that the next seat holds the header tile.
    danger: float
    drawable: int

    @property
    def doubles(self) -> list[int]:
        """The suits of the doubles kept."""
        return [tile.low for tile in self.kept if tile.is_double]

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
    """A header, or the hand's points for going out, is worth its face value."""
    return after.points


def count_the_suits(after: Position) -> float:
    """Leave ends that you can follow, and that few unseen tiles can."""
    showing = {end.pips for end in after.ends}
    followed = sum(any(end.pips in tile for tile in after.kept) for end in after.ends)
    open_to_rivals = sum(not showing.isdisjoint(tile) for tile in after.unseen)
    return 0.25 * followed - 0.2 * open_to_rivals


def set_up_a_header(after: Position) -> float:
    """Leave ends that only a tile of your own can join."""
    return 0.4 * after.header_value * (after.header_tile in after.kept)


def keep_a_double_for_its_triple(after: Position) -> float:
    """A double scores 3 on a header in its suit, which another tile of that suit can make."""
    return 0.3 * sum(sum(suit in tile for tile in after.kept) > 1 for suit in after.doubles)


def do_not_feed_a_header(after: Position) -> float:
    """Avoid ends that the next seat is likely to be able to join."""
    return -1.2 * after.header_value * after.danger


def shed_doubles_before_a_block(after: Position) -> float:
    """Doubles are hard to play and lose blocked hands, which come nearer with every draw."""
    return -4 * len(after.doubles) / (after.drawable + 3)


# The terms, by the names that the API gives them.
Advice = Literal[
    "take_the_points",
    "count_the_suits",
    "set_up_a_header",
    "keep_a_double_for_its_triple",
    "do_not_feed_a_header",
    "shed_doubles_before_a_block",
]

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
    after = positions_after(seen)

    def worth(move: Move) -> tuple[bool, float, float]:
        position = after[move]
        return position.wins_match, sum(term(position) for term in TERMS), rng.random()

    return max(seen.legal_moves, key=worth)


def positions_after(seen: SeatView) -> dict[Move, Position]:
    believed = beliefs([seen])
    unseen = [tile for tile, hidden in zip(engine.TILES, believed.unseen[0], strict=True) if hidden]

    def after(move: Move) -> Position:
        sure = prospect(seen, move)
        left, right = sure.ends
        return Position(
            points=seen.points(move) + seen.rules.hand_points * sure.wins_hand,
            wins_match=not sure.needed,
            ends_hand=sure.wins_hand or not sure.needed,
            kept=[tile for tile in seen.tiles if tile != move.tile],
            ends=sure.ends,
            unseen=unseen,
            danger=float(believed.held[0, 0, PAIR[left.pips, right.pips]]),
            drawable=drawable(seen),
        )

    return {move: after(move) for move in seen.legal_moves}
