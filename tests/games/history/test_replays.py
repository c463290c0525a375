from itertools import pairwise

import pytest

from harness.callers import play_out
from harness.scenes import DEAL, move, practice
from tests.games.random_matches import play_random_match


def check_hand(hand, tiles_each):
    """Each position follows from the one before, by the step between them."""
    boneyard, held = list(hand["deal"]), []
    for _ in hand["seat_tiles"]:
        held.append(sorted(boneyard[:tiles_each]))
        del boneyard[:tiles_each]
    assert hand["seat_tiles"] == held
    laid = []
    for step in hand["steps"]:
        assert step["drawn"] == [boneyard.pop(0) for _ in step["drawn"]]
        assert bool(step["drawn"]) == (step["type"] == "draw")
        held[step["seat"]] = sorted({*held[step["seat"]], *step["drawn"]} - {step["tile"]})
        if step["tile"]:
            laid.insert(0 if step["end"] == "left" else len(laid), step["tile"])
        assert (step["seat_tiles"], step["boneyard_count"]) == (held, len(boneyard))
        assert [f"{min(pair)}-{max(pair)}" for pair in step["line"]] == laid
        assert all(left[1] == right[0] for left, right in pairwise(step["line"]))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_replay_agrees_with_itself_the_record_and_the_events(ada, bo, cy, work, rng, seats):
    people = {person.username: person for person in (ada, bo, cy)}
    match = play_random_match(rng, [*people.values()], work, seats)
    creator = people[match["seats"][0]["username"]]

    replay, record = creator.see(match, "replay/"), creator.see(match, "record/")

    hands = replay["hands"]
    assert replay["match"] == match
    assert [hand["deal"] for hand in hands] == record["deals"]
    for hand in hands:
        check_hand(hand, match["rules"]["tiles_each"])
    steps = [step for hand in hands for step in hand["steps"]]
    moves = [move for move in record["moves"] if move["type"] != "forfeit"]
    assert [{key: s[key] for key in move} for s, move in zip(steps, moves, strict=True)] == moves
    assert steps[-1]["scores"] == record["scores"]
    events = creator.see(match, "events/")["results"]
    assert [(hand["number"], hand["leader"]) for hand in hands] == [
        (event["hand_number"], event["leader"]) for event in events if "leader" in event
    ]
    ended = [event for event in events if event["type"] == "hand_ended"]
    assert [hand["result"] for hand in hands if hand["result"]] == ended
    assert [(step["header"], step["points"]) for step in steps if step["tile"]] == [
        (event["header"], event["points"]) for event in events if event["type"] == "played"
    ]


def test_a_draw_that_passes_is_one_step_and_a_forfeited_hand_has_no_result(ada, bo):
    match = practice(ada, bo)
    move(ada, match, "1-1")
    move(bo, match, "draw")
    ada.do(match, "resign")

    (hand,) = ada.see(match, "replay/")["hands"]

    assert (hand["deal"], hand["result"]) == (DEAL, None)
    assert [(step["type"], step["drawn"]) for step in hand["steps"]] == [
        ("play", []),
        ("draw", ["4-6"]),
    ]
    assert ada.see(match, "record/")["moves"] == [
        {"seat": 0, "type": "play", "tile": "1-1", "end": None},
        {"seat": 1, "type": "draw"},
        {"seat": 0, "type": "forfeit", "reason": "resigned"},
    ]


def test_it_shows_forfeits_and_who_made_each_move(ada, bo, cy, work):
    match = ada.invite(bo, cy, rules={"target": 8}, auto_draw=True)
    bo.do(match, "resign")
    play_out(match, [ada, None, cy], idle=work)

    replay = ada.see(match, "replay/")

    events = ada.see(match, "events/")["results"]
    (seq,) = [event["seq"] for event in events if event["type"] == "forfeited"]
    assert replay["hands"][0]["forfeits"] == [{"seq": seq, "seat": 1, "reason": "resigned"}]
    steps = [step for hand in replay["hands"] for step in hand["steps"]]
    actors = {(step["seat"], step["actor"]) for step in steps}
    assert actors == {(0, "person"), (0, "auto"), (1, "cpu"), (2, "person")}
