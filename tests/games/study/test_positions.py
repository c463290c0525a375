"""Any position of a finished match."""

import pytest

from games.study import limits
from harness.callers import refused
from harness.scenes import deal_of, move, played, practice


def test_every_seats_step_has_a_position_that_agrees_with_the_review(ada, bo, cy, catch_up, rng):
    match = played(ada, bo, cy, rng=rng, target=6)
    catch_up()
    choices = {choice["seq"]: choice for choice in ada.see(match, "review/")["choices"]}
    assert {choice["seat"] for choice in choices.values()} == {0, 1, 2}
    for hand in ada.see(match, "replay/")["hands"]:
        tiles = hand["seat_tiles"]
        for step in hand["steps"]:
            found = ada.see(match, f"positions/{step['seq']}/")
            assert found["position"]["you"]["tiles"] == tiles[step["seat"]]
            if choice := choices.get(step["seq"]):
                best = choice["win_chance"] + choice["loss"]
                assert found["moves"][0]["win_chance"] == pytest.approx(best, abs=1e-4)
            tiles = step["seat_tiles"]


def test_swapping_what_the_mover_could_not_see_changes_nothing(ada, bo):
    def after_a_rivals_draw(*hidden):
        match = practice(ada, bo, deal=deal_of("1-1 1-2 1-3", *hidden))
        move(ada, match, "1-1")
        seq = move(bo, match, "draw")["version"] + 1
        move(ada, match, "1-2")
        ada.do(match, "resign")
        return ada.see(match, f"positions/{seq}/")

    found = after_a_rivals_draw("4-5 5-5 5-6", "4-6")
    assert found == after_a_rivals_draw("0-2 3-4 6-6", "2-3")
    (rival,) = found["likely_tiles"]
    assert rival["tiles"]["1-6"] == 0 < rival["tiles"]["4-5"]


def test_only_a_move_of_a_finished_match_that_the_caller_may_see(anyone, ada, bo, cy):
    match = practice(ada, bo)
    lead = match["version"] + 1
    forfeit = move(ada, match, "1-1")["version"] + 1
    path = f"matches/{match['id']}/positions/{{}}/".format
    refused(ada.get(path(lead)), 409, "match_not_finished")
    ada.do(match, "resign")

    assert bo.read(path(lead))["played"]["tile"] == "1-1"
    for stranger in (anyone, cy):
        refused(stranger.get(path(lead)), 404, "not_found")
    for seq in (0, lead - 1, forfeit, 10**30, "9" * 5000, -1, "last"):
        refused(ada.get(path(seq)), 404, "not_found")


def test_positions_are_rate_limited(ada, bo, settings, monkeypatch):
    path = f"matches/{played(ada, bo)['id']}/positions/4/"
    monkeypatch.setattr(limits, "POSITIONS", limits.POSITIONS._replace(limit=1, seconds=10**9))
    settings.RATE_LIMITS = True
    ada.read(path)
    refused(ada.get(path), 429, "rate_limited")


def test_a_position_of_a_long_match_counts_as_several(ada, bo, settings, monkeypatch):
    match = played(ada, bo)
    rate = limits.POSITIONS._replace(complaint="long ones", limit=3, seconds=10**9)
    monkeypatch.setattr(limits, "POSITIONS", rate)
    monkeypatch.setattr(limits, "SHORT_MATCH_EVENTS", match["version"])
    settings.RATE_LIMITS = True
    ada.see(match, "positions/4/")
    refused(ada.get(f"matches/{match['id']}/positions/4/"), 429, "rate_limited")
