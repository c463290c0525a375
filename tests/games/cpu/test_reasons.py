"""Each claim in a reason is read back, and checked against the engine's own next state."""

import re
from collections import Counter
from itertools import permutations

from games import cpu, engine
from games.cpu.reasons import reason_for
from tests.games.cpu.positions import on_turn, play, position, random_turns

SLOTS = {
    "MOVE": r"(\d-\d(?: on the \w+)?)",
    "ENDS": r"(\d at both ends|ends of \d and \d)",
    "TILES": r"(\d-\d(?: or \d-\d)*)",
    "TILE": r"(\d-\d)",
    "NUMBER": r"(\d+|nothing|none)",
}


class After:
    """What really follows from a move, as a reason names it."""

    def __init__(self, state, name):
        tile, _, end = name.partition(" on the ")
        self.before, self.seat, self.move = state, state.turn, play(tile, end or None)
        self.state, _ = engine.apply(state, self.move)
        self.kept = self.state.seat_tiles[self.seat]
        self.points = self.state.scores[self.seat] - state.scores[self.seat]
        self.unseen = set(state.boneyard).union(*state.seat_tiles) - {*state.seat_tiles[self.seat]}

    def leaves(self, ends):
        return {end.pips for end in engine.ends_of(self.state.line)} == {
            int(pips) for pips in re.findall(r"\d", ends)
        }

    def fitting(self, tiles):
        return [str(tile) for tile in tiles if engine.fitting_sides(self.state.line, tile)]

    def scores_only(self, name):
        line, (tile,) = self.state.line, [engine.parse_tile(name)]
        return {tile} == {
            other
            for other in engine.TILES
            for side in engine.fitting_sides(line, other)
            if engine.header_of(engine.lay(line, other, side))
        }

    def holds(self, *names):
        return {*names} <= {*map(str, self.kept)}

    def chance(self, name):
        rival = (self.seat + 1) % self.before.seats
        return 100 * cpu.likely_tiles(on_turn(self.before))[rival][engine.parse_tile(name)]

    @property
    def suits(self):
        return {pips for tile in self.kept for pips in tile}


CLAIMS = {
    "MOVE wins the match, and MOVE does not": lambda a, b: (
        a.state.scores[a.seat] >= a.state.rules.target
        # A block that hidden tiles decide is not sure to win.
        and (b.state.scores[a.seat] < a.state.rules.target or is_block(b))
    ),
    "MOVE scores NUMBER at once, and MOVE scores NUMBER": lambda a, n, b, m: (
        n > m and all(one.points == said or is_block(one) for one, said in ((a, n), (b, m)))
    ),
    "MOVE leaves ENDS. Only TILE scores on those, and you hold it": lambda a, ends, tile: (
        a.leaves(ends) and a.scores_only(tile) and a.holds(tile)
    ),
    "After MOVE, TILE would score, and the chance that the next player holds it is NUMBER%": (
        lambda b, tile, n: b.scores_only(tile) and abs(b.chance(tile) - n) < 0.51
    ),
    "After MOVE it takes TILE, and that chance is NUMBER%": lambda a, tile, n: (
        a.scores_only(tile) and abs(a.chance(tile) - n) < 0.51
    ),
    "After MOVE it takes TILE, which you hold": lambda a, t: a.scores_only(t) and a.holds(t),
    "After MOVE it takes TILE, which is on the line by then": lambda a, tile: (
        a.scores_only(tile) and list(engine.parse_tile(tile)) in map(sorted, a.state.line)
    ),
    "MOVE leaves ENDS, which you can follow with TILES": lambda a, ends, tiles: (
        a.leaves(ends) and a.fitting(a.kept) == tiles.split(" or ")
    ),
    "MOVE leaves ENDS, and none of your tiles fits": lambda b, ends: (
        b.leaves(ends) and not b.fitting(b.kept)
    ),
    "MOVE leaves ENDS, which NUMBER of the tiles that you cannot see can follow. "
    "MOVE leaves ENDS, which NUMBER can": lambda a, ends, n, b, others, m: (
        a.leaves(ends)
        and b.leaves(others)
        and len(a.fitting(a.unseen)) == n < m == len(b.fitting(b.unseen))
    ),
    "MOVE keeps more suits in your hand. MOVE gives up your last NUMBER": lambda a, b, suit: (
        len(a.suits) > len(b.suits) and suit in a.suits - b.suits
    ),
    "MOVE keeps TILE together with TILE, which may set up a triple header for it. "
    "MOVE splits them": lambda a, double, mate, b: (
        a.holds(double, mate) and not b.holds(double, mate) and double[0] == double[2] in mate
    ),
    "MOVE sheds a double, which fits only one suit. MOVE leaves it in your hand": lambda a, b: (
        a.move.tile.is_double and a.move.tile in b.kept
    ),
    "MOVE leaves it in your hand. A block may be near, with NUMBER left to draw": lambda b, n: (
        max(len(b.state.boneyard) - b.state.rules.reserve, 0) == n <= 4
    ),
}


def is_block(after):
    return after.kept and not after.state.can_draw and after.state.turn is None


def filled(state, slot, words):
    if slot == "NUMBER":
        return int(words) if words.isdigit() else 0
    return After(state, words) if slot == "MOVE" else words


def test_every_claim_in_a_reason_is_true_of_the_position():
    slot, made = re.compile("|".join(SLOTS)), Counter()
    late = [state for state in random_turns(seed=6, matches=12) if len(state.boneyard) < 5]
    for state in [*random_turns(seed=5, matches=8), *late]:
        seen = on_turn(state)
        for better, worse in permutations(seen.legal_moves[:3], 2):
            if not (reason := reason_for(seen, better, worse)):
                continue
            unchecked = set(range(len(reason.text)))
            for claim, is_true in CLAIMS.items():
                pattern = slot.sub(lambda name: SLOTS[name[0]], claim) + r"\. ?"
                if found := re.search(pattern, reason.text):
                    parts = zip(slot.findall(claim), found.groups(), strict=True)
                    assert is_true(*(filled(state, *part) for part in parts)), found[0]
                    unchecked -= set(range(*found.span()))
                    made[claim] += 1
            assert not unchecked, reason.text
    assert made.keys() == CLAIMS.keys()


def test_a_reason_favours_the_first_move_or_there_is_none():
    seen = on_turn(position("1-2 2-3", "1-3 3-4 5-6", "0-0 0-5 6-6"))
    header, plain = play("1-3", "right"), play("3-4", "right")
    assert reason_for(seen, header, plain)[1:] == (
        "take_the_points",
        "1-3 on the right scores 2 at once, and 3-4 on the right scores nothing.",
    )
    assert reason_for(seen, header, header) is None
