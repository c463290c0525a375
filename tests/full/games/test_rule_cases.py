import pytest

from harness.callers import ok
from tests.games.rule_cases import RULE_CASES


@pytest.mark.parametrize("case", RULE_CASES, ids=lambda case: case["name"])
def test_worked_match(anyone, case):
    people = [anyone.guest() for _ in range(case["seats"])]
    match = people[0].invite(*people[1:], rules=case["rules"], deals=case["deals"])
    hands = []
    for expected in case["moves"]:
        mover = people[expected["seat"]]
        before = mover.see(match)
        legal = before["you"]["legal_moves"]
        move = {name: expected[name] for name in ("type", "tile", "end", "points")}
        move["version"] = before["version"]
        assert before["hand"]["number"] == expected["hand_number"]
        assert len(legal) == expected["legal_count"]
        assert move in legal

        match = ok(mover.send(match, "moves", move, params={"after": before["version"]}))

        events = match["events"]
        turn_events = [e for e in events if not e["type"].startswith(("hand_", "match_"))]
        assert [event["type"] for event in turn_events] == expected["events"]
        assert events[0].get("points", 0) == expected["points"]
        hands += [event for event in events if event["type"] == "hand_ended"]
        assert match["hand_result"] == (hands[-1] if hands else None)
    assert [{key: hand[key] for key in case["hands"][0]} for hand in hands] == case["hands"]
    assert (match["status"], match["result"]["reason"]) == ("finished", "target")
    assert match["result"]["places"] == [seat["place"] for seat in match["seats"]] == case["places"]
    assert [seat["score"] for seat in match["seats"]] == case["hands"][-1]["scores"]
