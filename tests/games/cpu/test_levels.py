import subprocess
import sys
from random import Random

import pytest

from games import cpu, engine
from games.cpu.levels import PLAYERS
from harness.matches import with_hidden_tiles_swapped
from tests.games.cpu.positions import on_turn, play, position, random_turns


@pytest.mark.parametrize("level", cpu.LEVELS)
def test_a_level_moves_legally_under_any_house_rules(level, caplog):
    for state in random_turns(seed=1, matches=20):
        assert cpu.choose(level, on_turn(state), Random(0)) in engine.legal_moves(state)
    assert not caplog.records, "the level failed, and the fallback moved for it"


def test_tiles_that_a_seat_cannot_see_change_neither_its_move_nor_its_hint():
    rng = Random(2)
    for state in random_turns(seed=2, matches=8):
        twin = with_hidden_tiles_swapped(rng, state, state.turn)
        assert cpu.hint(on_turn(twin)) == cpu.hint(on_turn(state))
        for level in cpu.LEVELS:
            moves = {cpu.choose(level, on_turn(world), Random(7)) for world in (state, twin)}
            assert len(moves) == 1


def wins_at_once(state, move):
    after, _ = engine.apply(state, move)
    return after.is_over and after.places[state.turn] == 1


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_move_that_wins_the_match_at_once_is_always_taken(level):
    rng, tested = Random(3), 0
    for state in random_turns(seed=3, matches=250, longest=6):
        moves = engine.legal_moves(state)
        winning = [move for move in moves if wins_at_once(state, move)]
        if 0 < len(winning) < len(moves):
            # Whether a block is won can hang on tiles that no fair player knows.
            worlds = [with_hidden_tiles_swapped(rng, state, state.turn) for _ in range(20)]
            if all(wins_at_once(world, winning[0]) for world in worlds):
                assert cpu.choose(level, on_turn(state), rng) in winning
                tested += 1
    assert tested > 50


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_block_that_is_sure_to_win_the_match_is_taken(level):
    # 5-6 is the last six. On the right it leaves sixes at both ends; on the left, fives.
    line = "6-6 6-0 0-1 1-6 6-2 2-3 3-6 6-4 4-5"
    rivals = "2-4 2-5 3-4 3-5 4-4", "1-2 1-3 1-4 1-5 2-2", "0-2 0-3 0-4 0-5 1-1"
    state = position(line, "0-0 5-6", *rivals, scores=(9, 14, 14, 14), hand_points=3, reserve=2)
    assert wins_at_once(state, play("5-6", "right"))
    assert cpu.choose(level, on_turn(state), Random(0)) == play("5-6", "right")
    assert cpu.hint(on_turn(state))[0] == (play("5-6", "right"), 1.0)


def test_medium_takes_the_most_points_and_breaks_ties_at_random():
    scoring = on_turn(position("4-4 4-1 1-2", "2-4 2-5 0-4", "0-0 0-1 0-2"))
    level = on_turn(position("4-4 4-1 1-2", "2-5 0-4", "0-0 0-1 0-2"))
    assert {cpu.choose("medium", scoring, Random(n)) for n in range(20)} == {play("2-4", "right")}
    assert {cpu.choose("medium", level, Random(n)) for n in range(20)} == set(level.legal_moves)


def raises(seen, rng):
    raise KeyError(str(seen.tiles[0]))


def plays_a_tile_that_does_not_fit(seen, rng):
    return engine.Move("play", seen.tiles[0], "left")


@pytest.mark.parametrize("broken", [raises, plays_a_tile_that_does_not_fit, lambda seen, rng: None])
def test_a_failing_level_is_logged_without_tiles_and_the_seat_still_moves(
    broken, monkeypatch, caplog
):
    monkeypatch.setitem(PLAYERS, "expert", broken)
    seen = on_turn(position("4-4 4-1 1-2", "0-3 2-5", "0-0 0-1 0-2"))
    assert cpu.choose("expert", seen, Random(0)) == play("2-5", "right")
    (record,) = caplog.records
    assert record.levelname == "ERROR"
    assert "expert" in record.getMessage()
    assert "0-3" not in caplog.text


def test_ratings_rise_with_the_levels():
    assert tuple(sorted(cpu.RATINGS, key=cpu.RATINGS.get)) == cpu.LEVELS
    assert cpu.RATINGS["medium"] == 1500


def test_importing_the_package_loads_no_weights_tools_or_django():
    check = (
        "import sys; from games import cpu; "
        "assert not cpu.model.shipped_model.cache_info().currsize; "
        "assert not {'django', 'tqdm', 'games.cpu.arena', 'games.cpu.training'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
