"""Why one play is better than another, in words that are true of the position."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from typing import NamedTuple

from games.cpu import advice
from games.cpu.advice import Advice, Position
from games.cpu.beliefs import likely_tiles
from games.cpu.prospects import seat_of
from games.engine import Move, SeatView, Tile
from games.engine.words import gettext as _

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
        phrases = {"left": _("{tile} on the left"), "right": _("{tile} on the right")}
        return phrases.get(self.move.end or "", "{tile}").format(tile=self.move.tile)

    @property
    def ends(self) -> str:
        left, right = (end.pips for end in self.after.ends)
        if left == right:
            return _("{pips} at both ends").format(pips=left)
        return _("ends of {left} and {right}").format(left=left, right=right)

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
        text = _("{good} wins the match, and {bad} does not.")
        yield Reason(1, "take_the_points", text.format(good=good, bad=bad))
    elif mine > other:
        text = (
            _("{good} scores {mine} at once, and {bad} scores {other}.")
            if other
            else _("{good} scores {mine} at once, and {bad} scores nothing.")
        ).format(good=good, bad=bad, mine=mine, other=other)
        yield Reason(mine - other, "take_the_points", text)


def _headers(good: _Play, bad: _Play) -> Iterator[Reason]:
    tile, fed = good.after.header_tile, bad.after.header_tile
    if tile in good.after.kept and fed not in bad.after.kept:
        text = _("{good} leaves {ends}. Only {tile} scores on those, and you hold it.")
        text = text.format(good=good, ends=good.ends, tile=tile)
        yield Reason(advice.set_up_a_header(good.after), "set_up_a_header", text)
    if bad.after.danger - good.after.danger >= _CLEAR_GAP:
        risk = _(
            "After {bad}, {tile} would score, and the chance that the next player holds it is "
            "{chance}."
        ).format(bad=bad, tile=fed, chance=f"{bad.after.danger:.0%}")
        if tile in good.after.unseen:
            instead = _("After {good} it takes {tile}, and that chance is {chance}.")
        elif tile in good.after.kept:
            instead = _("After {good} it takes {tile}, which you hold.")
        else:
            instead = _("After {good} it takes {tile}, which is on the line by then.")
        instead = instead.format(good=good, tile=tile, chance=f"{good.after.danger:.0%}")
        gain = advice.do_not_feed_a_header(good.after) - advice.do_not_feed_a_header(bad.after)
        yield Reason(gain, "do_not_feed_a_header", f"{risk} {instead}")


def _suits(good: _Play, bad: _Play) -> Iterator[Reason]:
    plays = {"good": good, "bad": bad, "good_ends": good.ends, "bad_ends": bad.ends}
    own, own_after_bad = good.fitting(good.after.kept), bad.fitting(bad.after.kept)
    if own and not own_after_bad:
        text = _(
            "{good} leaves {good_ends}, which you can follow with {tiles}. "
            "{bad} leaves {bad_ends}, and none of your tiles fits."
        )
        yield Reason(0.5, "count_the_suits", text.format(tiles=_listed(own), **plays))
    theirs, theirs_after_bad = (len(play.fitting(play.after.unseen)) for play in (good, bad))
    if theirs < theirs_after_bad:
        text = (
            _(
                "{good} leaves {good_ends}, which {few} of the tiles that you cannot see "
                "can follow. {bad} leaves {bad_ends}, which {more} can."
            )
            if theirs
            else _(
                "{good} leaves {good_ends}, which none of the tiles that you cannot see "
                "can follow. {bad} leaves {bad_ends}, which {more} can."
            )
        ).format(few=theirs, more=theirs_after_bad, **plays)
        yield Reason(0.2 * (theirs_after_bad - theirs), "count_the_suits", text)
    held, held_after_bad = (set(chain(*play.after.kept)) for play in (good, bad))
    if len(held) > len(held_after_bad):
        text = _("{good} keeps more suits in your hand. {bad} gives up your last {suit}.")
        yield Reason(0.15, None, text.format(suit=min(held - held_after_bad), **plays))


def _doubles(good: _Play, bad: _Play) -> Iterator[Reason]:
    pairs = _doubles_with_a_mate(good.after)
    for double in sorted(pairs.keys() - _doubles_with_a_mate(bad.after).keys()):
        text = _(
            "{good} keeps {double} together with {mate}, which may set up a triple "
            "header for it. {bad} splits them."
        ).format(good=good, bad=bad, double=double, mate=pairs[double])
        yield Reason(0.3, "keep_a_double_for_its_triple", text)
    if len(good.after.doubles) < len(bad.after.doubles):
        shed = advice.shed_doubles_before_a_block
        gain, left = shed(good.after) - shed(bad.after), good.after.drawable
        text = _("{good} sheds a double, which fits only one suit. {bad} leaves it in your hand.")
        text = text.format(good=good, bad=bad)
        if left <= _NEARLY_EMPTY:
            nearness = (
                _("A block may be near, with {tiles} left to draw.").format(tiles=left)
                if left
                else _("A block may be near, with nothing left to draw.")
            )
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
    return reduce(
        lambda one, other: _("{one} or {other}").format(one=one, other=other), map(str, tiles)
    )
