"""Whose review is computed next, and what becomes of one that fails."""

import pytest
from django.core.management import call_command

from games import cpu, tasks
from games.models import Match
from games.study.services import review_queue, reviews
from harness.callers import ok, refused
from harness.scenes import imported, played, won_by


def ask(caller, match):
    return caller.get(f"matches/{match['id']}/review/")


def is_done(caller, match):
    return ask(caller, match).status_code == 200


def test_askers_take_turns_and_the_unasked_come_last(ada, bo, clock):
    unasked, *many, one = [won_by(ada, bo) for _ in range(5)]
    review_queue.add(Match.objects.get(pk=unasked["id"]), asker=None)
    for match in many:
        ok(ask(ada, match), 202)
    clock.jump(milliseconds=1)
    ok(ask(bo, one), 202)

    order = [str(review_queue.take_next().pk) for _ in range(5)]

    assert order == [match["id"] for match in (many[0], one, *many[1:], unasked)]


def test_a_review_that_nobody_asked_for_does_not_wait_for_ever(ada, bo, clock):
    unasked, asked = won_by(ada, bo), won_by(ada, bo)
    review_queue.add(Match.objects.get(pk=unasked["id"]), asker=None)
    clock.jump(seconds=review_queue.UNASKED_DELAY.total_seconds() + 1)
    ok(ask(ada, asked), 202)

    assert str(review_queue.take_next().pk) == unasked["id"]


@pytest.mark.parametrize("asker", ["somebody", None])
def test_a_long_review_lets_a_short_one_through(ada, bo, monkeypatch, asker):
    long, short = played(ada, bo, target=6), won_by(ada, bo)
    monkeypatch.setattr(review_queue, "SHORT_MATCH_EVENTS", short["version"] + 1)
    monkeypatch.setattr(reviews, "SLICE_SECONDS", 0)
    ok(ask(ada, long), 202)
    review = cpu.review

    def meanwhile_another_is_asked_for(*arguments, **options):
        monkeypatch.setattr(cpu, "review", review)
        review_queue.add(Match.objects.get(pk=short["id"]), asker)
        result = review(*arguments, **options)
        assert is_done(bo, short)
        return result

    monkeypatch.setattr(cpu, "review", meanwhile_another_is_asked_for)
    tasks.review.apply().get()

    assert is_done(ada, long)


def test_a_review_that_always_fails_is_given_up_until_a_rebuild(ada, bo, clock, work, monkeypatch):
    match = won_by(ada, bo, rated=False)
    review = cpu.review
    monkeypatch.setattr(cpu, "review", lambda *_, **__: 1 / 0)

    for _ in range(review_queue.MOST_ATTEMPTS):
        ok(ask(ada, match), 202)
        with pytest.raises(ZeroDivisionError):
            work()
        clock.run(seconds=15)
    work()

    refused(ask(ada, match), 409, "review_failed")

    monkeypatch.setattr(cpu, "review", review)
    call_command("rebuild")
    ok(ask(ada, match), 202)
    work()

    assert is_done(ada, match)


def test_an_import_may_be_deleted_while_it_is_reviewed(ada, bo, work, monkeypatch, caplog):
    copy = imported(ada, ada.see(won_by(ada, bo), "record/"))
    ok(ask(ada, copy), 202)
    review = cpu.review

    def meanwhile_it_is_deleted(*arguments):
        ok(ada.request("DELETE", f"matches/{copy['id']}/"), 204)
        return review(*arguments)

    monkeypatch.setattr(cpu, "review", meanwhile_it_is_deleted)
    work()

    refused(ask(ada, copy), 404, "not_found")
    assert "failed" not in caplog.text
