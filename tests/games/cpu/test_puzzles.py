from random import Random

import pytest

from games import cpu, engine
from harness.matches import with_hidden_tiles_swapped
from tests.games.cpu.positions import on_turn, play, position, random_turns


@pytest.mark.parametrize("seed", range(15))
def test_a_puzzle_has_one_right_answer_which_points_do_not_find(seed):
    seen = on_turn(cpu.find_puzzle(Random(seed)))
    (best,) = [move for move in seen.legal_moves if cpu.judge_answer(seen, move).correct]
    assert best == cpu.hint(seen)[0][0]
    assert any(seen.points(move) >= seen.points(best) for move in seen.legal_moves if move != best)


def test_an_answer_is_correct_unless_a_review_would_call_it_a_mistake():
    verdicts = set()
    for state in random_turns(seed=1, matches=3):
        seen = on_turn(state)
        if len(seen.legal_moves) == 1:
            continue
        action = engine.Action(state.turn, seen.legal_moves[-1])
        for choice in cpu.review(state, [], [action]).choices:
            verdict = cpu.judge_answer(seen, action.move)
            assert verdict.loss == choice.loss
            verdicts.add((verdict.correct, choice.judgement))
    assert verdicts == {(True, "best"), (True, "good"), (False, "mistake"), (False, "blunder")}


def test_likely_tiles_add_up_to_each_rivals_count_and_ignore_what_is_hidden():
    rng = Random(2)
    for state in random_turns(seed=2, matches=4):
        seen = on_turn(state)
        likely = cpu.likely_tiles(seen)
        assert likely.keys() == set(range(state.seats)) - {state.turn}
        hidden = {*state.boneyard, *(tile for seat in likely for tile in state.seat_tiles[seat])}
        for seat, chances in likely.items():
            assert chances.keys() == hidden
            assert sum(chances.values()) == pytest.approx(seen.tile_counts[seat], abs=0.05)
            assert all(chances[tile] > 1e-6 for tile in state.seat_tiles[seat])
        twin = with_hidden_tiles_swapped(rng, state, state.turn)
        assert cpu.likely_tiles(on_turn(twin)) == likely


def test_either_of_two_winning_moves_is_explained_by_its_points():
    seen = on_turn(position("1-2 2-3", "1-3 3-4 5-6", "0-0 0-5 6-6", scores=(14, 0)))
    for end in engine.SIDES:
        correct, loss, reason = cpu.judge_answer(seen, play("1-3", end))
        assert (correct, loss, reason.advice) == (True, 0, "take_the_points")
        assert reason.text.startswith(f"1-3 on the {end} wins the match")
