"""Every position of random matches, against what the table showed at the time."""

import pytest

from games import engine
from harness.matches import random_rules
from harness.scenes import cpu

TIMES = ("seq", "at", "version")


def without_times(value):
    if isinstance(value, dict):
        return {key: without_times(inner) for key, inner in value.items() if key not in TIMES}
    return [without_times(inner) for inner in value] if isinstance(value, list) else value


def as_a_position(match):
    seats = [{key: seat[key] for key in ("seat", "score", "tile_count")} for seat in match["seats"]]
    shown = {key: match[key] for key in ("rules", "turn", "hand", "you")}
    return without_times(shown | {"seats": seats})


@pytest.mark.parametrize("seats", engine.SEAT_COUNTS)
def test_each_position_is_what_its_mover_was_shown_and_hinted(anyone, ada, work, rng, seats):
    turns = []
    for _ in range(2):
        rules = random_rules(rng).options() | {"target": 9}
        match = ada.create(opponents=[cpu("easy")] * (seats - 1), rules=rules, rated=False)
        work()
        while (match := ada.see(match))["status"] == "active":
            chosen = rng.choice(match["you"]["legal_moves"])
            turns.append((match, ada.see(match, "hint/")["moves"], chosen))
            ada.do(match, "moves", chosen)
            work()

    assert any(len(hinted) > 1 for _, hinted, _ in turns)
    for match, hinted, chosen in turns:
        seq = match["version"] + 1
        found = anyone.see(match, f"positions/{seq}/")
        assert (found["seq"], found["seat"]) == (seq, 0)
        assert found["position"] == as_a_position(match)
        assert found["moves"] == without_times(hinted)
        assert found["played"] == {key: chosen[key] for key in ("type", "tile", "end")}
        assert [rival["seat"] for rival in found["likely_tiles"]] == [*range(1, seats)]
        for rival in found["likely_tiles"]:
            held = match["seats"][rival["seat"]]["tile_count"]
            assert sum(rival["tiles"].values()) == pytest.approx(held, abs=0.05)
