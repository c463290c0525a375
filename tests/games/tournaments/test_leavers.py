"""Entrants who are banned, leave or never come, and what that does to the rest."""

from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest

from games import tasks
from games.models import Entrant, Tournament
from harness.callers import ok
from players import presence
from players.accounts import services as accounts
from players.models import Player


def set_banned(person, banned):
    accounts.set_banned(Player.objects.get(pk=person.player["id"]), banned)


def pairs_of(event):
    return [tuple(pairing["entrants"]) for one in event.rounds() for pairing in one["pairings"]]


def have_all_met(event, people):
    entrants = [event.standing_of(person)["entrant"] for person in people]
    return set(map(frozenset, combinations(entrants, 2))) <= set(map(frozenset, pairs_of(event)))


def holder_of_the_bye(event):
    return next(one for one in event.people.values() if not event.see(one)["you"]["match_id"])


def remove(event, person):
    entrant = event.standing_of(person)["entrant"]
    ok(event.organiser.request("DELETE", f"{event.path}entrants/{entrant}/"), 204)


def table_of(event):
    return [(row["username"], row["rank"], row["points"]) for row in event.see()["standings"]]


@pytest.mark.parametrize("rounds_banned", [0, 1])
def test_lifting_a_ban_puts_nobody_back_and_the_others_all_meet(club, rounds_banned):
    banned, *others = club.members(4)
    event = club.start(banned, *others, format="round_robin")
    set_banned(banned, True)
    for _ in range(rounds_banned):
        club.next_round(event)
    set_banned(banned, False)

    assert club.finish(event)["round"] == 3
    assert event.standing_of(banned)["withdrawn"]
    assert have_all_met(event, others)
    event.check_against_its_matches()


def test_a_ban_that_no_tournament_was_told_of_is_stored_with_the_next_round(club):
    banned, *others = club.members(4)
    event = club.start(banned, *others, format="round_robin")
    club.end_round(event)
    Player.objects.filter(pk=banned.player["id"]).update(is_active=False)
    club.clock.run(seconds=30)
    set_banned(banned, False)

    club.finish(event)
    assert event.standing_of(banned)["withdrawn"]
    assert have_all_met(event, others)


def test_a_round_that_a_stored_entrant_missed_is_made_up(club):
    people = club.members(4)
    event = club.start(*people, format="round_robin")
    event.do(people[0], "leave")
    club.next_round(event)
    Entrant.objects.update(withdrawn=False)

    shown = club.finish(event)
    assert (shown["round"], shown["rounds"]) == (4, 4)
    assert have_all_met(event, people)


@pytest.mark.parametrize("leaves_in_the_break", [False, True])
def test_those_who_stay_get_every_bye_of_the_schedule(club, leaves_in_the_break):
    event = club.start(*club.members(3), format="round_robin")
    leaver = holder_of_the_bye(event)
    if leaves_in_the_break:
        club.end_round(event)
    event.do(leaver, "leave")
    shown = club.finish(event)

    byes = Counter(pair[0] for pair in pairs_of(event) if len(pair) == 1)
    rows = [(row["rank"], row["points"], byes[row["entrant"]]) for row in shown["standings"]]
    assert rows == [(1, 3, 2), (2, 2, 2), (3, 1, 1)]
    assert shown["standings"][-1]["username"] == leaver.username
    event.check_against_its_matches()


def test_whoever_left_without_playing_ranks_last_unless_it_ended_otherwise(club):
    event = club.start(*club.members(3), rounds=1)
    leaver = holder_of_the_bye(event)
    event.do(leaver, "leave")
    club.finish(event)
    assert table_of(event)[-1] == (leaver.username, 3, 1)

    Tournament.objects.update(ended_with_leavers_last=False, version=1000)
    assert event.standing_of(leaver)["rank"] < 3


def test_a_ban_after_the_end_moves_nobody(club):
    event = club.start(*club.members(3), rounds=1)
    idle = holder_of_the_bye(event)
    club.finish(event)
    before = table_of(event)
    set_banned(idle, True)
    Tournament.objects.update(version=1000)
    assert table_of(event) == before


def test_two_who_never_come_are_both_withdrawn_and_rank_last(club):
    event = club.start(*club.members(4))
    ignored, resigned = event.matches()
    event.seated_at(resigned)[0].do(resigned, "resign")
    club.clock.run(seconds=95)
    club.settle()

    standings = event.see()["standings"]
    assert [(row["points"], row["withdrawn"]) for row in standings] == [
        (1, False),
        (0, False),
        (1, True),
        (0, True),
    ]
    assert {event.people[row["player_id"]] for row in standings[2:]} == {*event.seated_at(ignored)}


@pytest.mark.parametrize("sign", ["presence", "subscription"])
def test_a_winner_who_was_waiting_for_their_turn_stays_in(club, receiver, sign):
    event = club.start(*club.members(4), turn_seconds=600)
    match = event.matches()[0]
    winner = event.seated_at(match)[1 - match["turn"]]
    club.clock.jump(seconds=100)
    if sign == "subscription":
        ok(winner.post("me/subscriptions/", {"kind": "webhook", "url": receiver.url}), 201)
    else:
        winner.see(match)
        presence.store_notes()
    club.clock.jump(seconds=100)
    tasks.clean_up.run()
    club.clock.run(seconds=600)
    club.settle()

    staying = [row["username"] for row in event.see()["standings"] if not row["withdrawn"]]
    assert staying == [winner.username]


def test_a_round_does_not_wait_for_two_who_were_removed(club):
    event = club.start(*club.members(6), turn_seconds=3 * 86400)
    deserted, *others = event.matches()
    for person in event.seated_at(deserted):
        remove(event, person)
    for match in others:
        club.settle()
        assert event.see()["next_round_at"] is None
        event.seated_at(match)[0].do(match, "resign")
    club.settle()
    club.clock.run(seconds=30)
    assert event.see()["round"] == 2

    before = table_of(event)
    assert [points for _, _, points in before[-2:]] == [0, 0]
    assert event.seated_at(deserted)[0].do(deserted, "resign")["status"] == "finished"
    club.settle()
    assert table_of(event) == before


def test_a_round_waits_for_a_match_with_one_entrant_left(club, bo, cy):
    event = club.start(bo, cy)
    remove(event, bo)
    club.settle()
    assert event.see()["status"] == "active"

    remove(event, cy)
    club.settle()
    assert event.see()["status"] == "finished"


def test_a_banned_entrant_who_never_moved_ranks_last(club):
    event = club.start(*club.members(3), rounds=2)
    idle = holder_of_the_bye(event)
    club.next_round(event)
    set_banned(idle, True)
    club.finish(event)
    assert table_of(event)[-1] == (idle.username, 3, 1)


def test_two_who_played_before_they_left_are_not_taken_for_absent(club):
    event = club.start(*club.members(4), rules={"target": 15})
    begun, resigned = event.matches()
    pair = event.seated_at(begun)
    for _ in range(4):
        mover = pair[pair[0].see(begun)["turn"]]
        mover.do(begun, "moves", mover.see(begun)["you"]["legal_moves"][0])
    for person in pair:
        event.do(person, "leave")
    loser = event.seated_at(resigned)[0]
    loser.do(resigned, "resign")
    event.do(loser, "leave")
    club.settle()
    club.settle()

    assert [event.standing_of(person)["rank"] for person in (*pair, loser)] == [2, 2, 4]


def test_a_banned_organisers_tournament_of_cpus_does_not_start(club):
    starts_at = (club.clock.moment + timedelta(minutes=1)).isoformat()
    event = club.announce(cpus=["easy", "hard"], starts_at=starts_at)
    set_banned(event.organiser, True)
    club.clock.run(seconds=90)
    assert event.see(club.anyone)["status"] == "cancelled"
