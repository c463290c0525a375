"""Why one play is better than another, in words that are true of the position."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from games.cpu import advice
from games.cpu.advice import Advice, Position
from games.cpu.beliefs import likely_tiles
from games.cpu.prospects import seat_of
from games.engine import Move, SeatView, Tile

# A term that favours a move by fewer points than this does not explain it.
_TELLING = 0.1
# With more tiles than this to draw, a block is no reason yet.
_NEARLY_EMPTY = 4
# A smaller gap between two chances is within the error of the beliefs.
_CLEAR_GAP = 0.05


class Reason(NamedTuple):
    """`text` is about the better play, and `weight` is roughly what that gains, in points."""

    weight: float
    advice: Advice | None
    text: str


class _Play(NamedTuple):
    move: Move
    after: Position

    def __str__(self) -> str:
        return f"{self.move.tile} on the {self.move.end}" if self.move.end else str(self.move.tile)

    @property
    def ends(self) -> str:
        left, right = (end.pips for end in self.after.ends)
        return f"{left} at both ends" if left == right else f"ends of {left} and {right}"

    def fitting(self, tiles: list[Tile]) -> list[Tile]:
        return [tile for tile in tiles if any(end.pips in tile for end in self.after.ends)]


def reason_for(seen: SeatView, better: Move, worse: Move) -> Reason | None:
    """The weightiest thing that is true of one legal move and not of another, if anything is."""
    if better == worse:
        return None
    # The chances that a replay shows, which are finer than those that `hard` plays by.
    held = likely_tiles(seen)[(seat_of(seen) + 1) % len(seen.scores)]
    after = {
        move: position._replace(danger=held.get(position.header_tile, 0.0))
        for move, position in advice.positions_after(seen).items()
    }
    good, bad = _Play(better, after[better]), _Play(worse, after[worse])
    reasons = list(_points(good, bad))
    # Once the hand is over, its ends and the tiles kept mean nothing.
    if not (good.after.ends_hand or bad.after.ends_hand):
        for find in (_headers, _suits, _doubles):
            reasons += find(good, bad)
    telling = (reason for reason in reasons if reason.weight >= _TELLING)
    return max(telling, key=lambda reason: reason.weight, default=None)


def _points(good: _Play, bad: _Play) -> Iterator[Reason]:
    mine, other = good.after.points, bad.after.points
    if good.after.wins_match and not bad.after.wins_match:
        yield Reason(1, "take_the_points", f"{good} wins the match, and {bad} does not.")
    elif mine > other:
        text = f"{good} scores {mine} at once, and {bad} scores {other or 'nothing'}."
        yield Reason(mine - other, "take_the_points", text)


def _headers(good: _Play, bad: _Play) -> Iterator[Reason]:
    tile, fed = good.after.header_tile, bad.after.header_tile
    if tile in good.after.kept and fed not in bad.after.kept:
        text = f"{good} leaves {good.ends}. Only {tile} scores on those, and you hold it."
        yield Reason(advice.set_up_a_header(good.after), "set_up_a_header", text)
    if bad.after.danger - good.after.danger >= _CLEAR_GAP:
        risk = (
            f"After {bad}, {fed} would score, and the chance that the next player holds it is "
            f"{bad.after.danger:.0%}."
        )
        if tile in good.after.unseen:
            instead = f"After {good} it takes {tile}, and that chance is {good.after.danger:.0%}."
        elif tile in good.after.kept:
            instead = f"After {good} it takes {tile}, which you hold."
        else:
            instead = f"After {good} it takes {tile}, which is on the line by then."
        gain = advice.do_not_feed_a_header(good.after) - advice.do_not_feed_a_header(bad.after)
        yield Reason(gain, "do_not_feed_a_header", f"{risk} {instead}")


def _suits(good: _Play, bad: _Play) -> Iterator[Reason]:
    own, own_after_bad = good.fitting(good.after.kept), bad.fitting(bad.after.kept)
    if own and not own_after_bad:
        text = (
            f"{good} leaves {good.ends}, which you can follow with {_listed(own)}. "
            f"{bad} leaves {bad.ends}, and none of your tiles fits."
        )
        yield Reason(0.5, "count_the_suits", text)
    theirs, theirs_after_bad = (len(play.fitting(play.after.unseen)) for play in (good, bad))
    if theirs < theirs_after_bad:
        text = (
            f"{good} leaves {good.ends}, which {theirs or 'none'} of the tiles that you cannot see "
            f"can follow. {bad} leaves {bad.ends}, which {theirs_after_bad} can."
        )
        yield Reason(0.2 * (theirs_after_bad - theirs), "count_the_suits", text)
    held, held_after_bad = (set(chain(*play.after.kept)) for play in (good, bad))
    if len(held) > len(held_after_bad):
        suit = min(held - held_after_bad)
        text = f"{good} keeps more suits in your hand. {bad} gives up your last {suit}."
        yield Reason(0.15, None, text)


def _doubles(good: _Play, bad: _Play) -> Iterator[Reason]:
    pairs = _doubles_with_a_mate(good.after)
    for double in sorted(pairs.keys() - _doubles_with_a_mate(bad.after).keys()):
        text = (
            f"{good} keeps {double} together with {pairs[double]}, which may set up a triple "
            f"header for it. {bad} splits them."
        )
        yield Reason(0.3, "keep_a_double_for_its_triple", text)
    if len(good.after.doubles) < len(bad.after.doubles):
        shed = advice.shed_doubles_before_a_block
        gain, left = shed(good.after) - shed(bad.after), good.after.drawable
        text = f"{good} sheds a double, which fits only one suit. {bad} leaves it in your hand."
        if left <= _NEARLY_EMPTY:
            nearness = f"A block may be near, with {left or 'nothing'} left to draw."
            yield Reason(gain, "shed_doubles_before_a_block", f"{text} {nearness}")
        else:
            yield Reason(gain, None, text)


def _doubles_with_a_mate(after: Position) -> dict[Tile, Tile]:
    """Each double kept, with another kept tile of its suit."""
    return {
        Tile(suit, suit): tile
        for suit in after.doubles
        for tile in after.kept
        if suit in tile and not tile.is_double
    }


def _listed(tiles: list[Tile]) -> str:
    return " or ".join(map(str, tiles))
