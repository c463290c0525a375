"""A practice match that starts at a position of a finished one."""

import json

import pytest
from django.core.management import call_command

from harness.callers import ok, play_out, refused
from harness.scenes import NO_SUCH_ID, OPEN, cpu, imported, move, of_seats, played, practice
from tests.games.database import nothing_changing


def steps_of(caller, match):
    """Less when they were made, and by whom."""
    return [
        {key: value for key, value in step.items() if key not in ("at", "actor")}
        for hand in caller.see(match, "replay/")["hands"]
        for step in hand["steps"]
    ]


def starting_at(match, seq, **body):
    return {"from": {"match_id": match["id"], "seq": seq}, **body}


@pytest.mark.parametrize("share", [0, 0.5, 0.99])
def test_it_begins_like_the_original_and_is_whole(
    anyone, ada, bo, cy, work, catch_up, rng, tmp_path, share
):
    original = played(ada, bo, cy, rng=rng, target=5)
    steps = steps_of(ada, original)
    earlier = steps[: int(share * len(steps))]
    step, learner = steps[len(earlier)], anyone.sign_up()

    match = learner.create(**starting_at(original, step["seq"]))

    position = ada.see(original, f"positions/{step['seq']}/")["position"]
    assert match["turn"] == match["you"]["seat"] == step["seat"]
    assert match["you"]["tiles"] == position["you"]["tiles"]
    assert (match["practice"], match["visibility"], match["rated"]) == (True, "private", False)
    assert match["rules"] == original["rules"]
    assert (original["from"], match["from"]) == (None, starting_at(original, step["seq"])["from"])
    assert of_seats(match, "level").count("expert") == 2

    play_out(match, [learner] * 3, rng, work)
    catch_up()

    assert steps_of(learner, match)[: len(earlier)] == earlier
    own = [step for step in steps_of(learner, match) if step["seq"] > match["copied_until"]]
    assert own == steps_of(learner, match)[len(earlier) :]
    record, deals = learner.see(match, "record/"), ada.see(original, "record/")["deals"]
    assert record["deals"][: len(deals)] == deals[: len(record["deals"])]
    (tmp_path / "record.json").write_text(json.dumps(record))
    call_command("verify", str(tmp_path / "record.json"))
    call_command("check-history")
    stats = learner.read(f"players/{learner.username}/stats/")
    assert (stats["matches"], stats["skill"]) == (0, None)


def test_best_moves_after_copied_blunders_lose_nothing(ada, bo, cy, work, catch_up, rng):
    original = played(ada, bo, rng=rng, target=15)
    catch_up()
    earlier = ada.see(original, "review/")["choices"][:15]
    assert any(choice["judgement"] == "blunder" for choice in earlier)
    match = cy.create(**starting_at(original, earlier[-1]["seq"]))
    while match["status"] == "active":
        cy.do(match, "moves", cy.see(match, "hint/")["moves"][0])
        work()
        match = cy.see(match)
    catch_up()

    review = cy.see(match, "review/")

    assert review["choices"][0]["seq"] == earlier[-1]["seq"]
    assert [(seat["lost"], seat["earned"]) for seat in review["seats"]] == [(0, 0.5)] * 2


def test_hands_after_the_originals_last_are_shuffled_afresh(ada, bo, work, rng):
    original = move(ada, practice(ada, bo, rules={"target": 8}), "1-1")
    ada.do(original, "resign")
    later_deals = []
    for _ in range(2):
        match = ada.create(**starting_at(original, original["version"]))
        play_out(match, [ada, None], rng, work)
        later_deals.append(ada.see(match, "record/")["deals"][1])
    assert later_deals[0] != later_deals[1]


def test_opponents_take_the_other_seats_in_order_also_from_an_import(ada, bo, cy):
    original = imported(cy, ada.see(played(ada, bo, cy, target=6), "record/"))
    seq = next(step["seq"] for step in steps_of(cy, original) if step["seat"] == 1)
    match = cy.create(**starting_at(original, seq, opponents=[cpu("easy"), {"kind": "cpu"}]))
    assert of_seats(match, "level") == ["easy", None, "expert"]


def test_a_retry_makes_one_match(ada, bo):
    body, key = starting_at(played(ada, bo), 4), {"Idempotency-Key": "once"}
    first, second = (ok(ada.post("matches/", body, headers=key), 201) for _ in range(2))
    assert first["id"] == second["id"]


def test_what_cannot_be_played_on_is_refused_and_changes_nothing(anyone, ada, bo, cy, work):
    running, stranger = move(ada, practice(ada, bo), "1-1"), anyone.guest()
    match = move(ada, practice(ada, bo, cy), "1-1")
    lead = match["version"]
    after_forfeit = bo.do(match, "resign")["version"] + 1
    work()
    cy.do(match, "resign")
    assert after_forfeit in [step["seq"] for step in steps_of(ada, match)]
    wrong = [
        ("from.seq", starting_at(match, after_forfeit)),
        ("from.seq", starting_at(match, lead + 1)),
        ("from.seq", starting_at(match, 10**30)),
        ("from.seq", {"from": {"match_id": match["id"]}}),
        ("from.match_id", starting_at({"id": "last"}, lead)),
        ("opponents", starting_at(match, lead, opponents=[cpu()])),
        ("opponents", starting_at(match, lead, opponents=[cpu(), OPEN])),
        ("rules", starting_at(match, lead, rules={"target": 3})),
        ("rated", starting_at(match, lead, rated=True)),
        ("visibility", starting_at(match, lead, visibility="public")),
    ]
    with nothing_changing():
        for field, body in wrong:
            assert [*refused(ada.post("matches/", body), 400, "invalid")["errors"]] == [field]
        refused(ada.post("matches/", starting_at(running, 4)), 409, "match_not_finished")
        for hidden in (match, running, {"id": NO_SUCH_ID}):
            refused(stranger.post("matches/", starting_at(hidden, lead)), 404, "not_found")
    ada.create(**starting_at(match, lead))
