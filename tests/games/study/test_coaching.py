"""Hints and reviews."""

import pytest

from games import cpu
from harness.callers import ok, refused
from harness.scenes import deal_of, imported, move, played, practice, won_by


def review_of(caller, match, work):
    pending = caller.get(f"matches/{match['id']}/review/")
    assert (pending.status_code, int(pending.headers["Retry-After"])) == (202, 1)
    work()
    return caller.see(match, "review/")


def test_a_hint_ranks_the_legal_moves_and_can_be_posted_as_it_is(ada, work):
    match = practice(ada, deal=deal_of("4-4 1-4 0-6", "2-4 5-6 5-5"), rules={"target": 9})
    move(ada, match, "4-4")
    refused(ada.get(f"matches/{match['id']}/hint/"), 409, "not_your_turn")
    work()
    match = move(ada, match, "1-4")
    work()
    while len(legal := ada.see(match)["you"]["legal_moves"]) == 1:
        ada.do(match, "moves", ada.see(match, "hint/")["moves"][0])
        work()

    moves = ada.see(match, "hint/")["moves"]

    chances = [hinted["win_chance"] for hinted in moves]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] < chances[0] <= 1
    assert sorted(({key: hinted[key] for key in legal[0]} for hinted in moves), key=str) == sorted(
        legal, key=str
    )
    ada.do(match, "moves", moves[0])
    ada.do(match, "resign")
    refused(ada.get(f"matches/{match['id']}/hint/"), 409, "match_not_active")


def test_no_hints_against_a_person_even_in_practice(ada, bo):
    refused(ada.get(f"matches/{practice(ada, bo)['id']}/hint/"), 403, "hints_not_allowed")


def test_a_review_judges_real_choices_and_is_kept(anyone, ada, bo, work, rng, monkeypatch):
    match = played(ada, bo, rng=rng, target=8)
    events = {event["seq"]: event for event in ada.see(match, "events/")["results"]}

    review = review_of(anyone, match, work)

    assert {choice["judgement"] for choice in review["choices"]} > {"best"}
    for choice in review["choices"]:
        event = events[choice["seq"]]
        assert choice["played"] == {"type": "play", "tile": event["tile"], "end": event["end"]}
        assert choice["seat"] == event["seat"]
        assert (choice["loss"] == 0) == (choice["best"] == choice["played"])
        assert 0 <= choice["win_chance"] <= choice["win_chance"] + choice["loss"] <= 1
    for seat in review["seats"]:
        own = [
            choice["judgement"] for choice in review["choices"] if choice["seat"] == seat["seat"]
        ]
        assert (seat["mistakes"], seat["blunders"]) == (own.count("mistake"), own.count("blunder"))
        assert 0 <= seat["accuracy"] <= 100
    monkeypatch.setattr(cpu, "review", pytest.fail)
    assert bo.see(match, "review/") == review


def test_a_practice_match_and_its_import_get_the_same_review(ada, bo, cy, work):
    match = played(ada, bo, target=5, deals=[deal_of()])
    copy = imported(cy, ada.see(match, "record/"))

    review = review_of(ada, match, work)

    assert review["choices"]
    assert review_of(cy, copy, work) == review


def test_a_match_with_no_choice_has_an_empty_review(ada, bo, work):
    match = won_by(ada, bo)
    ok(bo.get(f"matches/{match['id']}/review/"), 202)

    review = review_of(ada, match, work)

    assert review["choices"] == []
    assert [(seat["accuracy"], seat["luck"]) for seat in review["seats"]] == [(100, 0)] * 2
