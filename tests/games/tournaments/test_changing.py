"""Changing a tournament's terms, and weekly ones."""

from datetime import datetime

import pytest

from games.models import Tournament
from games.tournaments.services import telling
from harness.callers import PASSWORD, ok, refused
from harness.clubs import Society

WEEKLY = {"repeat": "weekly", "time_zone": "europe/oslo"}


def patch(event, caller=None, **terms):
    return (caller or event.organiser).request("PATCH", event.path, terms)


def news_types(player):
    return [item["type"] for item in player.read("me/news/")["results"]]


def weeks_of(club):
    return club.organiser.read("tournaments/")["results"][::-1]


def run_until_the_latest_starts(club):
    start = datetime.fromisoformat(weeks_of(club)[-1]["starts_at"])
    club.clock.run(seconds=(start - club.clock.moment).total_seconds())


def test_club_night_is_moved_and_its_entrants_stay_and_are_told(club, bo, cy):
    event = club.announce(bo, cy, starts_at="2030-05-02T18:00Z", rounds=2, cpus=["easy"])
    before = event.see()
    assert ok(patch(event, name=before["name"])) == before
    refused(patch(event, bo, name="Mine"), 403, "not_organiser")

    moved = ok(patch(event, starts_at="2030-05-03T18:00Z", format="round_robin", cpus=["hard"]))

    assert moved["starts_at"] == moved["next_round_at"] == "2030-05-03T18:00:00.000Z"
    assert (moved["rounds"], moved["rules"]) == (None, before["rules"])
    assert {row["username"] or row["level"] for row in moved["standings"]} == {
        "Bjørn",
        "Cyrus",
        "hard",
    }
    assert news_types(bo) == ["tournament_changed"]
    club.clock.run(days=2)
    assert event.see()["status"] == "waiting"
    club.clock.run(days=1)
    assert event.see()["status"] == "active"

    refused(patch(event, turn_seconds=5), 409, "tournament_closed")
    assert ok(patch(event, description="Late!", turn_seconds=60))["description"] == "Late!"


def test_a_change_that_does_not_suit_it_is_named_and_changes_nothing(club, anyone):
    event = club.announce(anyone.guest(), anyone.sign_up(bot=True), bots=True, rules={})
    before = event.see()
    for field, terms in [
        ("rated", {"rated": True}),
        ("bots", {"bots": False}),
        ("rounds", {"format": "round_robin", "rounds": 2}),
        ("starts_at", WEEKLY),
        ("starts_at", {"starts_at": "2020-01-01"}),
        ("time_zone", {"repeat": "weekly", "starts_at": "2030-06-01"}),
        ("time_zone", {"time_zone": "../../etc/passwd"}),
        ("club", {"club": Society(club.organiser).id}),
    ]:
        assert [*refused(patch(event, **terms), 400, "invalid")["errors"]] == [field]
    assert event.see() == before


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("2030-10-24T19:00+02:00", ["2030-10-31T18:00", "2030-11-07T18:00"]),
        # Oslo's clocks skip 02:30 on the second of these days.
        ("2031-03-23T02:30+01:00", ["2031-03-30T01:30", "2031-04-06T00:30"]),
    ],
)
def test_a_weekly_one_keeps_its_local_hour(club, first, later):
    club.announce(starts_at=first, cpus=["easy", "medium"], **WEEKLY)
    for _ in later:
        run_until_the_latest_starts(club)
    weeks = weeks_of(club)
    assert [week["starts_at"][:16] for week in weeks[1:]] == later
    assert [week["next_id"] for week in weeks] == [weeks[1]["id"], weeks[2]["id"], None]
    assert (weeks[-1]["time_zone"], weeks[-1]["rounds"]) == ("Europe/Oslo", None)


def test_three_running_with_too_few_end_it(club):
    club.announce(starts_at="2030-05-02T18:00Z", **WEEKLY)
    for _ in range(3):
        run_until_the_latest_starts(club)
    assert [week["cancel_reason"] for week in weeks_of(club)] == ["too_few"] * 3


def test_the_next_is_made_once_though_the_start_fails_after_making_it(club, bo, cy, monkeypatch):
    society = Society(club.organiser, bo, cy)
    club.announce(bo, cy, club=society.id, starts_at="2030-05-02T18:00Z", **WEEKLY)
    with monkeypatch.context() as failing:
        failing.setattr(telling, "tell_club", lambda *_, **__: 1 / 0)
        club.clock.run(days=20)
    assert Tournament.objects.count() == 1

    for _ in range(2):
        club.clock.sweep()
    assert [week["starts_at"][:10] for week in weeks_of(club)] == ["2030-05-02", "2030-05-23"]
    assert news_types(bo).count("club_tournament") == 2


@pytest.mark.parametrize("way", ["repeat", "cancel", "deletion"])
def test_the_organiser_ends_a_series(club, anyone, bo, cy, way):
    event = club.announce(bo, cy, starts_at="2030-05-02T18:00Z", **WEEKLY).start()
    second = f"tournaments/{event.see()['next_id']}/"
    ok(bo.post(f"{second}join/"))
    if way == "repeat":
        ok(patch(event, repeat=None))
    elif way == "cancel":
        ok(club.organiser.post(f"{second}cancel/"))
    else:
        ok(club.organiser.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    club.clock.run(days=9)
    assert (anyone.read(second)["status"], anyone.read(second)["next_id"]) == ("cancelled", None)


def test_a_bye_is_no_match_won_and_its_player_is_told(club, bo):
    event = club.start(bo, *club.members(2), scoring="earned")
    sitting_out = [one for one in event.people.values() if event.see(one)["you"]["bye"]]
    assert [event.see(one)["you"]["match_id"] for one in sitting_out] == [None]
    standings = club.finish(event)["standings"]

    assert [row["byes"] for row in standings] == [1, 1, 1]
    assert all(row["wins"] == row["matches_won"] + 1 for row in standings)
    winners = [pairing["winner"] for one in event.rounds() for pairing in one["pairings"]]
    assert [winners.count(row["entrant"]) for row in standings] == [
        row["matches_won"] for row in standings
    ]


def test_four_entrants_get_three_rounds_and_a_late_one_plays_at_once(club):
    event = club.start(*club.members(4))
    assert event.see()["rounds"] == 3
    (late,) = club.members(1)
    event.enter(late)
    club.next_round(event)
    assert event.see(late)["you"]["match_id"]


@pytest.mark.parametrize("is_counted", [False, True])
def test_someone_who_played_every_round_is_not_withdrawn_by_a_deletion(club, bo, cy, is_counted):
    event = club.start(bo, cy)
    cy.do(event.match_of(cy), "resign")
    if is_counted:
        club.settle()
    ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    club.settle()
    assert [row["withdrawn"] for row in event.see()["standings"]] == [False, False]
