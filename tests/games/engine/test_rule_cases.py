import pytest

from games import engine
from games.engine.storage import dump_event
from tests.games.rule_cases import RULE_CASES


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_worked_match(case):
    rules = engine.Rules.of(seats=case["seats"], **case["rules"])
    state = engine.new_match(rules, seats=case["seats"])
    deals = map(engine.parse_deal, case["deals"])
    hands = []
    for expected in case["moves"]:
        if state.needs_deal:
            state, _ = engine.deal(state, next(deals))
        tile = expected["tile"] and engine.parse_tile(expected["tile"])
        move = engine.Move(expected["type"], tile, expected["end"])
        seen = engine.view(state, expected["seat"])
        assert seen.hand_number == expected["hand_number"]
        assert len(seen.legal_moves) == expected["legal_count"]
        assert move in seen.legal_moves
        assert seen.points(move) == expected["points"]

        state, events = engine.apply(state, move, expected["seat"])

        assert [e.type for e in events if not e.type.endswith("_ended")] == expected["events"]
        assert getattr(events[0], "points", 0) == expected["points"]
        hands += [dump_event(event) for event in events if event.type == "hand_ended"]
    assert [{key: hand[key] for key in case["hands"][0]} for hand in hands] == case["hands"]
    assert list(state.places) == case["places"]
