from random import Random
from typing import get_args

import pytest

from games import cpu
from games.cpu import advice
from tests.games.cpu.positions import on_turn, play, position

# For each term: the line, the seat's tiles, its rival's, and the move that the term is for.
CASES = {
    # 1-5 scores 2, and is worth more than keeping it back as a set-up.
    advice.take_the_points: (
        ("1-3 3-3 3-6 6-6 6-5", "0-3 1-5 1-6", "0-1 0-4 2-2 2-4 4-5 4-6"),
        play("1-5", "right"),
    ),
    # Holding three twos, the seat shows a two.
    advice.count_the_suits: (
        ("0-0 0-4", "0-1 0-3 2-2 2-4", "0-2 1-3 1-4 1-5 2-5 2-6"),
        play("2-4", "right"),
    ),
    # The ends are left at 4 and 5, and the seat holds 4-5.
    advice.set_up_a_header: (
        ("4-4 4-1 1-6 6-2", "1-1 1-2 2-5 3-4 4-5", "0-1 0-3 1-3 2-3 4-6 5-6"),
        play("2-5", "right"),
    ),
    # 2-2 stays with 2-5, and the lone 4-4 goes.
    advice.keep_a_double_for_its_triple: (
        ("5-5 5-0 0-6 6-4", "2-2 2-5 3-6 4-4", "0-3 1-1 1-6 2-3 2-6 3-4"),
        play("4-4", "right"),
    ),
    # The ends are left at 2 and 5, and 2-5 is already in the line.
    advice.do_not_feed_a_header: (
        ("0-6 6-5 5-4 4-2 2-5", "0-2 4-6 5-5", "0-0 0-5 1-2 3-4 3-5 3-6"),
        play("0-2", "left"),
    ),
    advice.shed_doubles_before_a_block: (
        ("1-3 3-0 0-1 1-5 5-4", "0-0 0-2 1-1 2-5 4-6", "0-5 2-2 2-4 3-4 3-5 4-4"),
        play("1-1", "left"),
    ),
}


@pytest.mark.parametrize("term", advice.TERMS, ids=lambda term: term.__name__)
def test_each_term_decides_a_position_of_its_own(term, monkeypatch):
    table, advised = CASES[term]
    seen = on_turn(position(*table))
    assert {cpu.choose("hard", seen, Random(n)) for n in range(5)} == {advised}

    monkeypatch.setattr(advice, "TERMS", [other for other in advice.TERMS if other is not term])
    assert advised not in {cpu.choose("hard", seen, Random(n)) for n in range(5)}


def test_the_api_knows_every_term_by_its_name():
    assert get_args(advice.Advice) == tuple(term.__name__ for term in advice.TERMS)
