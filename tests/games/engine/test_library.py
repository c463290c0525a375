import doctest
import subprocess
import sys

import pytest

from games import engine


def dealt(seats, cpus=(), scores=None):
    state, _ = engine.deal(engine.new_match(seats=seats, cpus=cpus), engine.TILES)
    return state._replace(scores=scores or state.scores)


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(engine) == (0, 5)


def test_it_imports_without_django():
    code = "import sys, games.engine; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("spelling", ["3-5", "5-3", "[3-5]", "3|5", "5:3", " [5 | 3] ", [5, 3]])
def test_tile_spellings(spelling):
    assert str(engine.parse_tile(spelling)) == "3-5"


@pytest.mark.parametrize(
    "value", ["", "35", "3-7", "[3-5", "3-5-1", "٣-٥", [3], [True, 1], [3.0, 5], 35, None]
)
def test_what_is_no_tile(value):
    with pytest.raises(engine.MalformedTile):
        engine.parse_tile(value)


@pytest.mark.parametrize(
    "options",
    [{"target": 0}, {"target": True}, {"brake": 1}, {"draw": "all"}, {"tarjet": 5}, {"seats": 5}],
)
def test_impossible_rules_are_refused(options):
    with pytest.raises(engine.InvalidRules):
        engine.Rules.of(**options)


def test_printing_a_state_or_its_events_shows_no_hidden_tile():
    state, events = engine.deal(engine.new_match(), engine.TILES)
    assert "Tile" not in repr((state, events, engine.Drew(0, engine.TILES[0])))


def test_later_forfeits_place_higher():
    state = dealt(4, scores=(9, 0, 5, 1))
    for seat in (0, 2):
        state, _ = engine.forfeit(state, seat)
        assert not state.is_over
    state, (_, ended) = engine.forfeit(state, 3, "timeout")
    assert (ended.reason, ended.winner, ended.places) == ("forfeit", 1, (4, 1, 3, 2))


def test_the_last_person_forfeiting_ends_the_match_with_level_cpus_sharing_first():
    _, (_, ended) = engine.forfeit(dealt(3, cpus=(1, 2)), 0)
    assert (ended.winner, ended.places) == (None, (3, 1, 1))


def test_a_forfeited_seat_that_reaches_the_target_is_still_last():
    state, _ = engine.forfeit(dealt(3, scores=(14, 3, 5)), 0)
    _, (*_, ended) = engine.apply(state, engine.legal_moves(state)[0])
    assert (ended.reason, ended.winner, ended.places) == ("target", 2, (3, 2, 1))


@pytest.mark.parametrize(
    ("line", "end"),
    [
        (((4, 1), (1, 3), (3, 4)), "right"),
        (((4, 4),), "right"),
        (((4, 1),), "left"),
        (((4, 4), (4, 1), (1, 3), (3, 4)), None),
        (((4, 1), (1, 2)), None),
    ],
)
def test_the_end_may_be_left_out_only_when_it_makes_no_difference(line, end):
    tile = engine.Tile(2, 4)
    state = dealt(2)._replace(line=line, seat_tiles=((tile,), (engine.Tile(6, 6),)))
    if end:
        assert engine.apply(state, engine.Move("play", tile))[1][0].end == end
    else:
        with pytest.raises(engine.IllegalMove, match="fits both ends"):
            engine.apply(state, engine.Move("play", tile))
