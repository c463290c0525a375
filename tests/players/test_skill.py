from random import Random
from statistics import fmean

import pytest

from players.skill import START, Skill, fixed, updated


def test_the_winner_gains_what_an_equal_loser_gives_and_both_grow_surer():
    loser, winner = updated([START, START], [2, 1])
    assert winner.mu - 1500 == pytest.approx(1500 - loser.mu)
    assert 10 < winner.mu - 1500 < 40
    assert winner.sigma == loser.sigma < START.sigma


def test_an_upset_moves_a_rating_more_than_an_expected_win():
    upset, _ = updated([START, fixed(1700)], [1, 2])
    expected, _ = updated([START, fixed(1300)], [1, 2])
    assert upset.mu > expected.mu > START.mu


def test_a_settled_rating_moves_less_than_a_new_one():
    new, settled = updated([START, Skill(1500, 40)], [1, 2])
    assert new.mu - 1500 > 4 * (1500 - settled.mu) > 0


def test_results_keep_seat_order_and_a_shared_place_is_a_draw():
    second, last, first, also_second = updated([START] * 4, [2, 4, 1, 2])
    assert first.mu > second.mu > last.mu
    assert second == pytest.approx(also_second)
    stronger, weaker, _ = updated([Skill(1700, 80), Skill(1400, 80), START], [1, 1, 3])
    assert weaker.mu - 1400 > stronger.mu - 1700


def test_against_a_fixed_rating_a_player_settles_where_the_elo_curve_says():
    rng, skill, ratings = Random(1), START, []
    for _ in range(3000):
        # A gap of 200 points is 76%.
        skill, _ = updated([skill, fixed(1500)], [1, 2] if rng.random() < 0.76 else [2, 1])
        ratings.append(skill.mu)
    assert fmean(ratings[100:]) == pytest.approx(1700, abs=25)
    assert 20 < skill.sigma < 60
