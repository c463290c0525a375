"""Saving a change to a match, with and without its lock."""

import pytest

from games import engine
from games.models import Match
from games.play.selectors import tables
from games.play.services import actions
from games.play.services.changes import apply_optimistically, locked_change
from harness.callers import refused
from harness.scenes import move, practice
from tests.games.database import nothing_changing

LEAD = engine.Action(0, engine.Move("play", engine.parse_tile("1-1")))


def test_any_field_that_a_change_sets_is_saved(ada, bo):
    match = practice(ada, bo)

    def lead_and_rename(change):
        change.match.preset = "renamed"
        actions.act(change, LEAD, "person")

    apply_optimistically(tables.load(match["id"]), lead_and_rename)
    with locked_change(match["id"]) as change:
        change.match.turn_seconds = 77

    assert Match.objects.values_list("preset", "turn_seconds", "turn").get() == ("renamed", 77, 1)


def test_a_move_leaves_other_fields_as_they_now_are(ada, bo):
    read = tables.load(practice(ada, bo)["id"])
    Match.objects.update(preset="renamed")

    apply_optimistically(read, lambda change: actions.act(change, LEAD, "person"))

    assert Match.objects.values_list("preset", "turn").get() == ("renamed", 1)


def test_a_move_from_an_old_version_is_judged_again_and_stores_nothing(ada, bo):
    match = practice(ada, bo)
    read = tables.load(match["id"])
    move(ada, match, "1-1")

    with nothing_changing(), pytest.raises(engine.IllegalMove):
        apply_optimistically(read, lambda change: actions.act(change, LEAD, "person"))


def test_a_match_under_rules_that_this_code_does_not_know_is_left_alone(
    ada, bo, clock, work, monkeypatch
):
    people, against_cpu = practice(ada, bo), move(ada, practice(ada), "1-1")
    monkeypatch.setattr(engine, "RULES_VERSION", 2)
    before = list(Match.objects.order_by("pk").values())

    work(lose=True)
    clock.run(days=30)
    work()
    answers = [
        ada.send(people, "moves", {"tile": "1-1"}),
        ada.send(people, "resign"),
        ada.get(f"matches/{against_cpu['id']}/"),
    ]

    for answer in answers:
        assert "version 1 of the rules" in refused(answer, 503, "unavailable")["detail"]
    assert list(Match.objects.order_by("pk").values()) == before
