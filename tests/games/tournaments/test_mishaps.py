"""Nothing hangs a tournament, and nothing deals a round twice."""

from contextlib import suppress

import pytest
from django.core.management import call_command
from django.db import OperationalError

from games import cpu
from games.lobby.services import seating
from games.study.services import review_queue
from games.tournaments.services import dealing, rounds
from harness.callers import PASSWORD, ok, play_out
from harness.scenes import of_seats
from players import presence
from players.accounts import services as accounts
from players.models import Player


def delete(person):
    ok(person.request("DELETE", "me/", {"current_password": PASSWORD}), 204)


def ban(person):
    accounts.set_banned(Player.objects.get(pk=person.player["id"]), True)


def on_turn(event, match):
    return event.seated_at(match)[match["turn"]]


def test_a_no_show_is_withdrawn_and_someone_who_was_only_slow_is_not(club):
    event = club.start(*club.members(4), rules={"target": 20})
    ignored, begun = event.matches()
    moved = set()
    while len(moved) < 2:
        mover = on_turn(event, begun)
        begun = mover.do(begun, "moves", mover.see(begun)["you"]["legal_moves"][0])
        moved.add(mover)
    club.clock.jump(seconds=10)
    event.seated_at(ignored)[1 - ignored["turn"]].see(ignored)
    presence.store_notes()
    club.clock.run(seconds=85)
    club.settle()

    assert [match["result"]["reason"] for match in event.matches()] == ["forfeit"] * 2
    withdrawn = [row["username"] for row in event.see()["standings"] if row["withdrawn"]]
    assert withdrawn == [on_turn(event, ignored).username]
    club.clock.run(seconds=30)
    assert [len(pairing["entrants"]) for pairing in event.rounds()[1]["pairings"]] == [2, 1]


def test_a_no_show_who_turns_up_before_the_count_stays_in(club):
    event = club.start(*club.members(4))
    late = on_turn(event, event.matches()[0])
    club.clock.run(seconds=95)
    club.clock.jump(seconds=1)
    event.enter(late)
    club.settle()
    assert (event.standing_of(late)["matches"], event.standing_of(late)["withdrawn"]) == (1, False)


def test_it_finishes_though_nobody_comes(club):
    event = club.start(*club.members(6), rounds=5)
    for _ in range(5):
        club.clock.run(seconds=95)
        club.settle()
        club.clock.run(seconds=30)
    assert event.see()["status"] == "finished"
    event.check_against_its_matches()


def test_a_deleted_entrant_keeps_a_nameless_place(club):
    gone, *others = club.members(4)
    event = club.start(gone, *others)
    entrant = event.standing_of(gone)["entrant"]
    delete(gone)
    standings = club.finish(event)["standings"]
    (row,) = [row for row in standings if row["entrant"] == entrant]
    assert [row[name] for name in ("username", "player_id", "matches")] == [None, None, 1]
    assert row["withdrawn"]
    event.check_against_its_matches()


def test_a_banned_entrant_is_not_paired_again(club):
    banned, *others = club.members(4)
    event = club.start(banned, *others)
    club.end_round(event)
    ban(banned)
    club.clock.run(seconds=30)
    club.finish(event)
    standing = event.standing_of(banned)
    assert (standing["matches"], standing["withdrawn"]) == (1, True)


@pytest.mark.parametrize("close", [delete, ban])
def test_without_its_organiser_only_what_cannot_or_should_not_start_is_cancelled(
    club, bo, cy, close
):
    timed = club.announce(bo, cy, starts_at="2030-05-01T12:00:20Z")
    events = [club.start(*club.members(4)), timed, club.announce(bo, cy)]
    close(club.organiser)
    for event in events:
        event.organiser = bo
    club.clock.run(seconds=20)
    timed_is = "cancelled" if close is ban else "active"
    assert [event.see()["status"] for event in events] == ["active", timed_is, "cancelled"]
    shown = club.finish(events[0])
    assert (shown["organiser"] is shown["organiser_id"] is None) == (close is delete)


def test_one_that_is_never_started_is_cancelled_in_the_end(club, bo):
    event = club.announce(bo)
    club.clock.run(days=59)
    assert event.see()["status"] == "waiting"
    club.clock.run(days=2)
    assert event.see()["status"] == "cancelled"


def test_a_match_that_an_operator_cancels_counts_for_nobody(club, bo, cy):
    event = club.start(bo, cy)
    seating.call_off(event.match_of(bo)["id"])
    club.settle()
    shown = event.see()
    assert shown["status"] == "finished"
    assert {(row["wins"], row["earned"], row["matches"]) for row in shown["standings"]} == {
        (0, 0, 0)
    }
    (pairing,) = event.rounds()[0]["pairings"]
    assert (pairing["points"], pairing["winner"], pairing["cancelled"]) == ([0, 0], None, True)


def test_where_the_review_fails_for_good_the_plain_result_counts(monkeypatch, club, bo, cy):
    event = club.start(bo, cy, scoring="earned")
    match = event.match_of(bo)
    play_out(match, event.seated_at(match))
    review = cpu.review
    monkeypatch.setattr(cpu, "review", lambda *_: 1 / 0)
    for _ in range(review_queue.MOST_ATTEMPTS + 2):
        club.clock.run(minutes=5)
        with suppress(ZeroDivisionError):
            club.work()
    club.clock.sweep()
    assert event.see()["status"] == "finished"
    assert [row["points"] for row in event.see()["standings"]] == [1, 0]

    counted = event.see()["standings"], event.rounds()
    monkeypatch.setattr(cpu, "review", review)
    call_command("rebuild")
    club.clock.run(seconds=1)
    club.settle()

    assert all(seat["earned"] is not None for seat in bo.see(match)["seats"])
    assert (event.see()["standings"], event.rounds()) == counted


def test_the_limit_of_unfinished_matches_does_not_apply(settings, monkeypatch, club, bo, cy):
    settings.RATE_LIMITS = True
    monkeypatch.setattr("games.lobby.limits.MOST_UNFINISHED_MATCHES", 0)
    assert club.start(bo, cy).match_of(bo)["status"] == "active"


@pytest.fixture
def half_dealt(monkeypatch, club):
    """The database was lost after the first of round 1's three matches, and is back."""
    event = club.announce(*club.members(6))
    deal = dealing.deal

    def fail_after_the_first(tournament, pairings):
        deal(tournament, pairings)
        if pairings[0].board > 1:
            raise OperationalError

    with monkeypatch.context() as outage:
        outage.setattr(rounds, "MATCHES_AT_ONCE", 1)
        outage.setattr(dealing, "deal", fail_after_the_first)
        assert event.send(club.organiser, "start").status_code == 503
    assert (len(event.matches()), event.rounds()) == (1, [])
    return event


def test_a_half_dealt_round_is_completed_once(club, half_dealt):
    for _ in range(2):
        club.clock.sweep()
        assert len(half_dealt.matches()) == 3
    club.finish(half_dealt)
    half_dealt.check_against_its_matches()


def test_a_half_dealt_round_is_completed_though_the_tournament_is_cancelled(club, half_dealt):
    half_dealt.do(club.organiser, "cancel")
    club.clock.sweep()
    club.next_round(half_dealt)
    assert (half_dealt.see()["status"], len(half_dealt.matches())) == ("cancelled", 3)
    half_dealt.check_against_its_matches()


@pytest.mark.parametrize(("close", "reason"), [(delete, "deleted"), (ban, "resigned")])
def test_someone_gone_between_the_pairing_and_the_deal_forfeits(club, half_dealt, close, reason):
    seated = half_dealt.seated_at(half_dealt.matches()[0])
    close(next(person for person in half_dealt.people.values() if person not in seated))
    club.clock.sweep()
    (forfeited,) = half_dealt.matches(status="finished")
    assert reason in of_seats(forfeited, "forfeit")


def test_a_tournament_that_fails_holds_up_no_other(monkeypatch, club, bo, cy):
    broken = club.announce(bo, cy, name="Broken", starts_at="2030-05-01T12:00:01Z")
    sound = club.announce(bo, cy, starts_at="2030-05-01T12:00:02Z")
    deal = dealing.deal
    monkeypatch.setattr(
        dealing,
        "deal",
        lambda one, pairings: 1 / 0 if one.name == "Broken" else deal(one, pairings),
    )
    club.clock.run(seconds=2)
    assert (broken.see()["round"], sound.see()["round"]) == (0, 1)
