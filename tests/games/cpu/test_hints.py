from random import Random

from games import cpu, engine
from tests.games.cpu.positions import on_turn, play, position, random_turns

TABLE = "4-4 4-1 1-2", "0-3 0-5 2-4 3-5 5-5", "0-0 0-1 1-1 1-3 3-3"


def test_a_hint_ranks_every_legal_move_with_the_experts_first():
    kinds = set()
    for state in random_turns(seed=6, matches=12, longest=30):
        seen = on_turn(state)
        moves, chances = zip(*cpu.hint(seen), strict=True)
        assert len(moves) == len(seen.legal_moves)
        assert set(moves) == set(seen.legal_moves)
        assert list(chances) == sorted(chances, reverse=True)
        assert all(type(chance) is float and 0 < chance <= 1 for chance in chances)
        assert moves[0] == cpu.choose("expert", seen, Random(0))
        kinds.add(moves[0].type)
    assert kinds == {"play", "draw", "pass"}


def test_off_turn_there_is_nothing_to_hint():
    assert cpu.hint(engine.view(position(*TABLE), 1)) == []


def test_the_chance_follows_the_score():
    scores = [(0, 12), (0, 6), (0, 0), (6, 0), (11, 0)]
    chances = [cpu.hint(on_turn(position(*TABLE, scores=pair)))[0][1] for pair in scores]
    assert chances == sorted(chances)
    assert chances[0] < 0.15
    assert chances[-1] > 0.9


def test_only_a_move_that_wins_at_once_is_certain():
    best, other = cpu.hint(on_turn(position(*TABLE, scores=(97, 0), target=100)))
    assert best == (play("2-4", "right"), 1.0)
    assert 0.99 < other[1] < 1
