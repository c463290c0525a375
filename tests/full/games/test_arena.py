import json
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.cpu import arena
from games.management.commands.arena import Command

BOTS = """
import json, os, random

def first(match):
    print("thinking")
    return match["you"]["legal_moves"][0]

def any_move(match):
    return random.choice(match["you"]["legal_moves"])

def spy(match):
    with open("seen.ndjson", "a") as seen:
        seen.write(json.dumps(match) + "\\n")
    return match["you"]["legal_moves"].pop()

def cheat(match):
    match["you"]["legal_moves"][0]["tile"] = "7-7"
    return match["you"]["legal_moves"][0]

def crash(match):
    return 1 / 0

def die(match):
    os._exit(1)
"""


@pytest.fixture(autouse=True)
def bots_in_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))


def bergen_arena(arguments):
    out = StringIO()
    call_command(Command(), *arguments.split(), stdout=out)
    return out.getvalue()


@pytest.mark.parametrize("players", ["medium easy", "hard medium", "expert medium"])
def test_a_stronger_level_wins_more(players):
    result = json.loads(bergen_arena(f"{players} --matches 60 --json"))
    assert result["matches"] == 60
    assert result["wins"] > 36
    assert result["interval"][0] < result["win_rate"] < result["interval"][1]


def test_each_deal_is_played_from_every_seat_and_a_bots_prints_stay_out_of_the_result(capfd):
    # Copies of one bot with no randomness play the same match, so each seat wins its share.
    result = json.loads(bergen_arena("bots:first bots:first --seats 3 --matches 30 --json"))
    assert (result["matches"], result["wins"]) == (30, 10)
    printed = capfd.readouterr()
    assert "thinking" in printed.err
    assert not printed.out


def test_a_seed_repeats_a_run_even_of_a_random_bot():
    first, second = (bergen_arena("bots:any_move easy --matches 49 --seed 5") for _ in range(2))
    assert first.splitlines()[:2] == second.splitlines()[:2]
    assert "of 49 matches" in first
    assert "95% interval" in first


def test_a_bot_is_shown_the_apis_shapes_and_no_hidden_tile(tmp_path):
    bergen_arena("bots:spy easy --matches 3 --seats 3 --preset Traditional")
    matches = [json.loads(line) for line in (tmp_path / "seen.ndjson").read_text().splitlines()]
    assert {match["turn"] for match in matches} == {0, 1, 2}
    draws = set()
    for match in matches:
        assert match.keys() == {"rules", "turn", "seats", "hand", "you"}
        assert (match["rules"]["preset"], match["rules"]["target"]) == ("traditional", 10)
        you = match["you"]
        assert match["seats"][you["seat"]].keys() == {"seat", "score", "tile_count"}
        assert match["seats"][you["seat"]]["tile_count"] == len(you["tiles"])
        assert you["legal_moves"][0].keys() == {"type", "tile", "end", "points"}
        drew = [event for event in match["hand"]["history"] if event["type"] == "drew"]
        draws |= {(event["seat"] == you["seat"], event["tile"] is not None) for event in drew}
    assert draws == {(True, True), (False, False)}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bots:cheat easy", r"bots:cheat made an illegal move: .*7-7.*you\.legal_moves"),
        ("easy bots:crash", r"(?s)bots:crash raised an error.*ZeroDivisionError"),
        ("bots:die easy", "process died"),
        ("bots:missing easy", "bots has no function 'missing'"),
        ("nowhere:choose easy", "Cannot import nowhere"),
        ("easy genius", "'genius' is not a level"),
        ("easy easy --matches 0", "at least 1"),
        ("easy easy --seats 5", "invalid choice"),
    ],
)
def test_a_run_that_cannot_go_on_says_why(arguments, message):
    with pytest.raises(CommandError, match=message):
        bergen_arena(f"--matches 2 {arguments}")


def test_the_interval_is_wilsons():
    assert arena.Result(100, 50, 0, 0).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert arena.Result(10, 0, 0, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_earned_comes_from_the_same_matches_with_a_narrower_interval():
    plain, reviewed = (
        json.loads(bergen_arena(f"hard medium --matches 24 --json {flag}"))
        for flag in ("", "--earned")
    )
    assert "earned" not in plain
    assert reviewed["wins"] == plain["wins"]
    low, high = reviewed["earned_interval"]
    assert 0.5 < low < reviewed["earned"] < high
    assert high - low < (plain["interval"][1] - plain["interval"][0]) / 1.5


def test_earned_says_what_it_cannot_show():
    report = bergen_arena("expert expert --matches 1 --earned")
    assert "Earned: 50.0%, 95% interval 0.0% to 100.0%" in report
    assert "cannot show play that is better than expert's" in report


def test_the_interval_of_earned_takes_each_set_of_deals_as_one_sample():
    earned = arena.Earned([0.3, 0.5, 0.5, 0.7] * 10, seats=2)
    # Student's t for 19 degrees of freedom is 2.093.
    assert earned.interval == pytest.approx((0.452, 0.548), abs=1e-3)
