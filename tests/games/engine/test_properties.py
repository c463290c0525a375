import json
import random
from statistics import mean

import pytest

from games import engine
from games.engine.storage import dump_state, load_state
from harness.matches import random_rules, random_steps, with_hidden_tiles_swapped


@pytest.fixture(scope="module")
def matches():
    rng = random.Random(1)
    starts = [engine.new_match(random_rules(rng), seats=rng.randint(2, 4)) for _ in range(120)]
    return [list(random_steps(rng, start, forfeit_chance=0.003)) for start in starts]


@pytest.fixture(scope="module")
def states(matches):
    return [step.after for steps in matches for step in steps]


def test_the_28_tiles_are_always_somewhere(states):
    for state in states:
        held = [tile for tiles in state.seat_tiles for tile in tiles]
        laid = [engine.parse_tile(pair) for pair in state.line]
        assert sorted([*held, *laid, *state.boneyard]) == list(engine.TILES)


def test_neighbours_in_the_line_touch_on_equal_numbers(states):
    for state in states:
        assert [pair[1] for pair in state.line[:-1]] == [pair[0] for pair in state.line[1:]]


def test_only_the_tile_of_both_ends_makes_a_header(states):
    for line in {state.line for state in states if state.line}:
        makers = {
            tile
            for tile in engine.TILES
            for side in engine.fitting_sides(line, tile)
            if engine.header_of(engine.lay(line, tile, side))
        }
        assert makers == {engine.parse_tile([line[0][0], line[-1][1]])}


def test_with_no_reserve_a_block_follows_a_header(matches):
    blocked = [
        step.after
        for steps in matches
        for step in steps
        if step.after.rules.reserve == 0
        and any(e.type == "hand_ended" and e.reason == "blocked" for e in step.events)
    ]
    assert len(blocked) > 5
    for state in blocked:
        assert [event for event in state.history if event.type == "played"][-1].header


def test_replaying_gives_the_same_events_and_states(matches):
    for steps in matches:
        dealt = [step.after for step in steps if step.action is None]
        deals = [[*sum(state.seat_tiles, ()), *state.boneyard] for state in dealt]
        actions = [step.action for step in steps if step.action]
        assert list(engine.replay(steps[0].before, deals, actions)) == steps


def test_swapping_unseen_tiles_changes_no_view(states):
    rng = random.Random(2)
    for state in states[::5]:
        for seat in [None, *range(state.seats)]:
            swapped = with_hidden_tiles_swapped(rng, state, seat)
            assert engine.view(swapped, seat) == engine.view(state, seat)


def test_a_state_survives_storage(states):
    for state in states[::3]:
        assert load_state(state.rules, json.loads(json.dumps(dump_state(state)))) == state


def test_exactly_the_listed_moves_are_accepted(states):
    plays = [engine.Move("play", tile, end) for tile in engine.TILES for end in engine.SIDES]
    for state in [state for state in states[::11] if state.line]:
        accepted = set()
        for move in [*plays, engine.DRAW, engine.PASS]:
            try:
                engine.apply(state, move)
            except engine.IllegalMove:
                continue
            accepted.add(move)
        assert accepted == set(engine.legal_moves(state))


def test_random_standard_matches_have_the_known_length():
    rng = random.Random(3)
    played = [list(random_steps(rng, engine.new_match())) for _ in range(600)]
    endings = [[e for s in steps for e in s.events if e.type == "hand_ended"] for steps in played]
    assert mean(map(len, endings)) == pytest.approx(6.3, abs=0.2)
    assert mean(sum(bool(s.action) for s in steps) for steps in played) == pytest.approx(133, abs=5)
    blocks = mean(sum(e.reason == "blocked" for e in hands) for hands in endings)
    assert blocks == pytest.approx(0.5, abs=0.1)
