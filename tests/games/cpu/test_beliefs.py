import numpy as np
import pytest

from games import engine
from games.cpu.beliefs import beliefs
from tests.games.cpu.positions import on_turn, play, random_turns


def chances_after(dealt, *moves):
    """What seat 0 believes of seat 1's tiles. `dealt` is the start of the deal, in order."""
    first = [engine.parse_tile(name) for name in dealt.split()]
    deal = first + [tile for tile in engine.TILES if tile not in first]
    state, _ = engine.deal(engine.new_match(engine.Rules(tiles_each=4)), deal)
    for move in moves:
        state, _ = engine.apply(state, move)
    held = beliefs([engine.view(state, 0)]).held[0, 0]
    return {str(tile): chance for tile, chance in zip(engine.TILES, held, strict=True)}


def test_a_forced_lead_rules_out_the_doubles_below_it():
    chances = chances_after("3-3 0-1 0-2 0-3  2-6 4-5 4-6 5-6", play("3-3"))
    assert chances["2-2"] == pytest.approx(0, abs=1e-6)
    assert chances["4-4"] == pytest.approx(4 / 21, abs=0.005)


def test_a_rival_that_drew_and_passed_lacks_the_ends():
    chances = chances_after("0-0 1-2 1-3 1-4  2-6 4-5 4-6 5-6  2-3", play("0-0"), engine.DRAW)
    assert sum(chances[str(tile)] for tile in engine.TILES if 0 in tile) < 1e-6
    assert sum(chances.values()) == pytest.approx(5, abs=0.02)


def test_a_tile_drawn_later_may_be_of_a_suit_that_the_rival_lacked():
    opening = play("0-0"), engine.DRAW, play("0-1", "right"), engine.DRAW
    dealt = "0-0 0-1 0-2 6-6  4-4 4-5 4-6 5-6  3-4 3-5 3-6"
    # Stuck on 0, then on 0 and 1, then on 2 and 1: only the newest tile can be a blank.
    chances = chances_after(dealt, *opening, play("0-2", "left"), engine.DRAW)
    assert 0 < chances["0-3"] < chances["3-4"] / 3
    assert chances["1-3"] == pytest.approx(0, abs=1e-6)


def test_a_header_tile_that_was_not_played_is_unlikely():
    dealt = "0-0 2-3 4-4 6-6  0-2 3-4 4-6 5-6"
    moves = play("0-0"), play("0-2", "right"), play("2-3", "right"), play("3-4", "right")
    chances = chances_after(dealt, *moves)
    assert 0 < chances["0-3"] < chances["0-5"] / 5


def test_a_tile_that_a_rival_holds_is_never_ruled_out_and_the_counts_add_up():
    states = list(random_turns(seed=5, matches=40))
    believed = beliefs([on_turn(state) for state in states])
    truth = np.zeros_like(believed.held)
    for row, state in enumerate(states):
        for rival in range(state.seats - 1):
            for tile in state.seat_tiles[(state.turn + 1 + rival) % state.seats]:
                truth[row, rival, engine.TILES.index(tile)] = 1
    assert believed.held[truth == 1].min() > 1e-5
    assert np.abs(believed.held.sum(axis=2) - truth.sum(axis=2)).mean() < 0.05
