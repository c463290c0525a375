"""One account that keeps the CPU busy slows nobody else. The clock moves only as a CPU thinks."""

import random
from collections import Counter

import pytest

from bergen_api.celery import app
from games.cpu import levels
from games.models import Review
from games.play.selectors.work import MOST_PROMPT_TURNS, overdue_work
from games.play.services import spare_turns
from harness.scenes import cpu, move, practice
from harness.tournaments import Event
from players.accounts import services as accounts
from players.models import Player

THINKING_MS = 10
LONG = {"target": 100}


@pytest.fixture
def thought(club, monkeypatch):
    """The level of each CPU choice so far."""
    log = []

    def think_as(level):
        def think(seen, rng):
            log.append(level)
            club.clock.jump(milliseconds=THINKING_MS)
            return seen.legal_moves[0]

        return think

    for level in levels.PLAYERS:
        monkeypatch.setitem(levels.PLAYERS, level, think_as(level))
    monkeypatch.setattr(spare_turns, "random", random.Random(5))
    return log


def flood(club, count=10):
    return [club.start(cpus=["hard", "expert"], rules=LONG) for _ in range(count)]


def run_one_task():
    with app.connection_for_read() as broker:
        message = broker.default_channel.basic_get("turns", no_ack=True)
        args, kwargs, _ = message.decode()
        app.tasks[message.headers["task"]].apply(args, kwargs).get()


def test_a_person_waits_for_one_share_at_most(club, bo, thought):
    flood(club)
    club.clock.sweep()
    match = move(bo, practice(bo), "1-1")
    run_one_task()
    run_one_task()

    assert bo.see(match)["version"] > match["version"]
    assert thought.index("medium") <= 2


def test_cpus_alone_get_half_of_each_second_and_are_never_overdue(club, thought):
    flood(club)
    club.clock.run(seconds=60)
    club.work()

    assert len(thought) * THINKING_MS == 500
    assert overdue_work()["cpu_turn"] == 0


def test_organisers_share_the_time_however_many_matches_they_have(club, bo, thought):
    flood(club)
    Event(bo, cpus=["easy", "medium"], rules=LONG).start()
    club.clock.sweep()
    club.work()

    choices = Counter(thought)
    # Shared by matches, it would be one in eleven.
    assert 0.3 < (choices["easy"] + choices["medium"]) / len(thought) < 0.7


def test_a_player_with_many_tables_has_only_a_few_ahead_of_others(club, bo, cy, settings, thought):
    settings.RATE_LIMITS = True
    tables = [move(bo, practice(bo, opponents=[cpu("hard")]), "1-1") for _ in range(12)]
    move(cy, practice(cy), "1-1")
    club.work()
    assert thought.index("medium") == MOST_PROMPT_TURNS

    club.clock.sweep()
    club.work()
    assert [bo.see(match)["turn"] for match in tables] == [0] * 12


def test_a_stand_in_is_prompt_for_whoever_is_left_and_stops_with_them(club, bo, cy, thought):
    match = bo.invite(cy, club.organiser, rules=LONG)
    people = [bo, cy, club.organiser]
    people.pop(match["turn"]).do(match, "resign")
    club.work()
    assert thought

    assert people[0].do(match, "resign")["status"] == "finished"


@pytest.mark.parametrize("how", ["cancelled", "banned"])
def test_a_flood_stops_with_its_tournaments_or_its_account(club, bo, thought, how):
    events = flood(club, 3)
    if how == "banned":
        accounts.set_banned(Player.objects.get(pk=club.organiser.player["id"]), True)
    for event in events:
        if how == "cancelled":
            event.do(club.organiser, "cancel")
        event.organiser = bo
    club.clock.sweep()
    club.settle()

    assert thought == []
    for event in events:
        assert event.see()["status"] == event.matches()[0]["status"] == "cancelled"
        event.check_against_its_matches()


def test_a_person_plays_on_against_the_cpu_in_a_cancelled_tournament(club, bo):
    event = club.start(bo, cpus=["easy"], rules=LONG)
    event.do(club.organiser, "cancel")
    club.settle()
    assert event.match_of(bo)["status"] == "active"


def test_an_organisers_tournaments_are_one_asker_of_reviews(club, bo, cy):
    for event in (club.start(bo, cy), club.start(bo, cy)):
        bo.do(event.match_of(bo), "resign")
    club.clock.sweep()
    one, other = Review.objects.values_list("asker", flat=True)
    assert one == other
    assert one not in (None, club.organiser.player["id"])
