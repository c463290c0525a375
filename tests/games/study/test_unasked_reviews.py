"""Reviews that nobody asked for, and the `skill` in stats that comes of them."""

from statistics import fmean

import pytest
from django.core.management import call_command

from games import tasks
from games.models import Hand, Match, Puzzle, Review, Seat, Totals
from games.models.counters import SKILL_SUMS
from games.study.services import catching_up
from harness.callers import PASSWORD, ok, play_out, refused
from harness.dumps import load_again
from harness.scenes import deal_of, imported, of_seats, played, resigned_to_cpu, won_by
from tests.games.database import nothing_changing, stored


def earned_in(caller, match):
    return of_seats(caller.see(match), "earned")


def skill_of(viewer, **filters):
    return viewer.read("players/Ada/stats/", **filters)["skill"]


def forget_what_reviews_gave():
    zeros = dict.fromkeys(SKILL_SUMS, 0)
    Seat.objects.update(earned=None, review_considered=False, **zeros)
    Totals.objects.update(**zeros)


def as_the_first_release_stored_it():
    forget_what_reviews_gave()
    Puzzle.objects.all().delete()
    for review in Review.objects.all():
        for seat in review.result["seats"]:
            seat["luck"] = seat["result"] - seat["earned_unbounded"]
            del seat["earned"], seat["choices"], seat["lost"], seat["result"]
            del seat["earned_unbounded"]
        review.save()


def test_a_finished_match_is_reviewed_once(ada, bo, catch_up, rng):
    match, running = played(ada, bo, rng=rng, target=6), ada.invite(bo)
    assert earned_in(ada, match) == [None, None]

    catch_up()

    review = ada.see(match, "review/")
    assert earned_in(ada, match) == of_seats(review, "earned")
    assert sum(of_seats(review, "choices")) == len(review["choices"]) > 0
    for seat in review["seats"]:
        won = match["result"]["winner"] == seat["seat"]
        assert seat["earned"] == pytest.approx(won - seat["luck"])
    assert earned_in(ada, running) == [None, None]
    with nothing_changing():
        catch_up()


def test_a_guests_match_is_reviewed_once_they_sign_up(anyone, catch_up):
    guest, other = anyone.guest(), anyone.guest()
    match, others = resigned_to_cpu(guest), resigned_to_cpu(other)
    catch_up()
    assert earned_in(guest, match) == [None, None]

    ok(guest.request("PATCH", "me/", {"username": "Kari", "password": PASSWORD}))
    catch_up()

    assert earned_in(guest, match) == [0.5, 0.5]
    assert earned_in(other, others) == [None, None]


def test_a_review_that_somebody_waits_for_goes_first(anyone, ada, bo):
    unasked = [won_by(ada, bo) for _ in range(3)]
    tasks.catch_up_reviews.run()
    wanted = resigned_to_cpu(anyone.guest())
    ok(anyone.get(f"matches/{wanted['id']}/review/"), 202)

    tasks.review.run()

    anyone.see(wanted, "review/")
    assert all(earned_in(ada, match) == [None, None] for match in unasked)


def test_a_backlog_is_queued_a_little_at_a_time_newest_first(ada, clock, catch_up, monkeypatch):
    monkeypatch.setattr(catching_up, "MOST_QUEUED", 2)
    matches = []
    for _ in range(3):
        matches.append(resigned_to_cpu(ada))
        clock.jump(seconds=1)
    tasks.catch_up_reviews.run()
    catch_up()
    assert [earned_in(ada, match)[0] for match in matches] == [None, 0.5, 0.5]
    catch_up()
    assert earned_in(ada, matches[0]) == [0.5, 0.5]


def test_a_review_from_the_first_release_gains_the_new_fields(ada, bo, cy, work, catch_up, rng):
    match = played(ada, bo, rng=rng, target=6)
    copy = imported(cy, ada.see(match, "record/"))
    cy.get(f"matches/{copy['id']}/review/")
    catch_up()
    review, skill, puzzles = ada.see(match, "review/"), skill_of(ada), Puzzle.objects.count()
    as_the_first_release_stored_it()
    load_again()

    assert ada.see(match, "review/") == review
    catch_up()

    assert earned_in(ada, match) == earned_in(cy, copy) == of_seats(review, "earned")
    assert (skill_of(ada), Puzzle.objects.count()) == (skill, puzzles)


def test_cut_off_figures_are_corrected_to_what_a_new_review_gives(ada, bo, cy, work, catch_up, rng):
    original = played(ada, bo, rng=rng, target=12)
    left = ada.invite(bo, cy, rules={"target": 8}, visibility="private")
    cy.do(left, "resign")
    play_out(ada.see(left), [ada, bo, None], rng, work)
    catch_up()
    judged = ada.see(original, "review/")["choices"]
    seq = next(choice["seq"] for choice in judged[8:] if choice["seat"] == 0)
    retry = ada.create(**{"from": {"match_id": original["id"], "seq": seq}})
    play_out(retry, [ada, None], rng, work)
    catch_up()
    live, reviews = stored(), [ada.see(match, "review/") for match in (original, left, retry)]
    for review in Review.objects.all():
        if str(review.pk) == retry["id"]:
            review.result["choices"][:0] = [one for one in judged if one["seq"] < seq]
        for seat in review.result["seats"]:
            seat |= {"earned": 1.0, "luck": -1.6}
            del seat["lost"], seat["result"], seat["earned_unbounded"]
        review.save()
    Seat.objects.update(earned=1.0, earned_sum=10**9, luck_sum=-(10**9))
    Totals.objects.update(earned_sum=7, luck_sum=7)
    Puzzle.objects.update(met_at=None)
    Match.objects.update(copied_until=None)

    for _ in range(2):
        load_again()
        assert [ada.see(match, "review/") for match in (original, left, retry)] == reviews
        assert all(stored()[model] == live[model] for model in ("Seat", "Totals", "Puzzle"))
        assert ada.see(retry)["copied_until"] == retry["copied_until"]


def test_a_damaged_match_does_not_hold_up_older_ones(ada, bo, clock, catch_up):
    older = won_by(ada, bo)
    clock.jump(seconds=1)
    damaged = played(ada, bo)
    catch_up()
    as_the_first_release_stored_it()
    Hand.objects.filter(match=damaged["id"]).update(deal=deal_of())

    load_again()
    catch_up()

    assert earned_in(ada, older) == [0.5, 0.5]
    refused(ada.get(f"matches/{damaged['id']}/review/"), 409, "review_failed")


def test_skill_is_the_mean_over_counted_matches_with_a_choice(anyone, ada, bo, cy, catch_up, rng):
    public = [played(ada, rival, rng=rng, target=6) for rival in (bo, cy)]
    private = played(ada, bo, rng=rng, target=6, visibility="private")
    played(ada, bo, rng=rng, target=6, deals=[deal_of()])
    won_by(ada, bo)
    assert skill_of(ada) is None

    catch_up()

    def means(*matches):
        seats = [ada.see(match, "review/")["seats"][0] for match in matches]
        names = ("accuracy", "earned_unbounded", "result")
        accuracy, unbounded, result = (fmean(seat[name] for seat in seats) for name in names)
        earned = min(max(unbounded, 0), 1)
        figures = {"accuracy": accuracy, "earned": earned, "luck": result - earned}
        return pytest.approx({"matches": len(seats), **figures}, abs=1e-8)

    assert skill_of(anyone) == means(*public)
    assert skill_of(ada) == means(*public, private)
    assert skill_of(ada, seats=2) == skill_of(ada)
    assert skill_of(ada, opponent="Bjørn") == means(public[0], private)
    assert skill_of(ada, seats=3) is None


def test_rebuild_restores_skill_and_has_a_lost_review_made_again(ada, bo, catch_up, rng):
    for _ in range(2):
        lost = played(ada, bo, rng=rng, target=6)
    catch_up()
    live, skill = stored(), skill_of(ada)
    forget_what_reviews_gave()

    call_command("rebuild")
    assert (stored()["Seat"], stored()["Totals"]) == (live["Seat"], live["Totals"])

    Review.objects.filter(match=lost["id"]).delete()
    call_command("rebuild")
    assert skill_of(ada)["matches"] == 1
    catch_up()
    assert skill_of(ada) == skill
