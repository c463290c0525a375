"""Tournaments from start to finish, and how their matches behave."""

import io
import json

import pytest
from django.core.management import call_command

from games.models import Entrant, Match, Pairing, Tournament
from harness.callers import ok, refused
from harness.scenes import ids, listed, of_seats


@pytest.mark.parametrize("scoring", ["wins", "earned"])
def test_a_swiss_is_played_to_its_end(club, scoring):
    event = club.start(*club.members(4), cpus=["easy"], scoring=scoring)
    shown = club.finish(event, in_play=True)

    assert (shown["rounds"], shown["round"], shown["next_round_at"]) == (3, 3, None)
    event.check_against_its_matches()
    points = [row["points"] for row in shown["standings"]]
    assert points == sorted(points, reverse=True)
    pairings = [pairing for one in event.rounds() for pairing in one["pairings"]]
    assert sum(sum(pairing["points"]) for pairing in pairings) == pytest.approx(sum(points))
    assert club.anyone.read(f"{event.path}rounds/", number=2)["results"] == event.rounds()[1:2]


def test_the_next_round_comes_a_break_after_the_last_review(club):
    event = club.start(*club.members(4), break_seconds=100)
    for match in event.matches():
        event.seated_at(match)[0].do(match, "resign")
    club.work(lose=True)
    club.clock.run(seconds=500)
    assert event.see()["next_round_at"] is None
    assert [pairing["points"] for pairing in event.rounds()[0]["pairings"]] == [None, None]

    club.settle()
    assert event.see()["next_round_at"] == "2030-05-01T12:10:00.000Z"
    club.clock.run(seconds=99)
    assert event.see()["round"] == 1
    club.clock.run(seconds=1)
    assert (event.see()["round"], event.see()["next_round_at"]) == (2, None)


def test_winners_meet_winners(club):
    event = club.start(*club.members(8))
    club.next_round(event)
    points = {row["entrant"]: row["points"] for row in event.see()["standings"]}
    met = [
        [points[one] for one in pairing["entrants"]] for pairing in event.rounds()[1]["pairings"]
    ]
    assert met == [[1, 1], [1, 1], [0, 0], [0, 0]]


def test_it_ends_early_when_everyone_has_met(club, bo, cy):
    event = club.start(bo, cy, rounds=5)
    club.end_round(event)
    assert (event.see()["status"], event.see()["round"]) == ("finished", 1)


def test_it_ends_when_all_but_one_leave_in_the_break(club):
    people = club.members(4)
    event = club.start(*people)
    club.end_round(event)
    for leaver in people[1:]:
        event.do(leaver, "leave")
    club.clock.run(seconds=30)
    assert (event.see()["status"], event.see()["round"]) == ("finished", 1)


def test_a_match_is_an_ordinary_one_with_no_invitation_and_no_hint(club, anyone, bo):
    event = club.start(bo, cpus=["easy"], rules={}, turn_seconds=90, visibility="unlisted")
    club.work()
    match = event.match_of(bo)
    inbox = bo.read("me/inbox/")

    assert (ids(inbox["your_turn"]), inbox["invitations"]) == ([match["id"]], [])
    assert inbox["your_turn"][0]["tournament"] == {"id": event.id, "round": 1}
    assert (match["turn_seconds"], match["visibility"]) == (90, "unlisted")
    refused(bo.get(f"matches/{match['id']}/hint/"), 403, "hints_not_allowed")
    refused(bo.send(match, "leave"), 409, "match_not_waiting")
    assert listed(anyone) == listed(anyone, tournament=event.id, player="Ada") == []
    assert listed(anyone, tournament=event.id, player="Bjørn") == [match["id"]]


def test_entrants_are_told_as_for_any_match(club, bo, cy, receiver, deliver):
    for person in (bo, cy):
        ok(person.post("me/subscriptions/", {"kind": "webhook", "url": receiver.url}), 201)
    match = club.start(bo, cy).match_of(bo)
    deliver()
    told = {(one.json["type"], one.json["data"]["player_id"]) for one in receiver.deliveries}
    players = of_seats(match, "player_id")
    assert told == {
        ("match_started", players[0]),
        ("match_started", players[1]),
        ("your_turn", players[match["turn"]]),
    }


def test_resigning_loses_one_match_and_its_rematch_is_no_part_of_the_tournament(club, ada, bo, cy):
    event = club.start(ada, bo, cy, cpus=["easy"])
    match = event.match_of(bo)
    bo.do(match, "resign")
    assert ok(bo.send(match, "rematch"), 201)["tournament"] is None
    club.settle()
    standing = event.standing_of(bo)
    assert [standing[name] for name in ("wins", "earned", "matches")] == [0, 0, 1]
    assert not standing["withdrawn"]
    assert len(event.matches()) == 2


def test_each_match_is_rated_if_it_can_be(club, bo, cy):
    terms = {"format": "round_robin", "rules": {"preset": "short"}, "cpus": ["easy", "medium"]}
    event = club.start(bo, cy, rated=True, **terms)
    club.finish(event)
    kinds = {
        (*of_seats(match, "kind"), match["pool"], match["unrated_reason"])
        for match in event.matches()
    }
    assert kinds == {
        ("human", "human", "duel", None),
        ("human", "cpu", "cpu", None),
        ("cpu", "cpu", None, "mixed_seats"),
    }
    assert all(all(of_seats(match, "rating")) == match["rated"] for match in event.matches())
    assert bo.read("me/")["ratings"]["cpu"]["matches"] == 2
    assert club.start(bo, cy).match_of(bo)["unrated_reason"] == "by_choice"


def test_cpus_alone_play_a_tournament_whose_history_holds(club, anyone, bo, tmp_path):
    event = club.start(cpus=["easy", "medium", "hard"], format="round_robin")
    before = club.finish(event)
    event.check_against_its_matches()

    records = [anyone.see(match, "record/") for match in event.matches()]
    (tmp_path / "records").write_text("\n".join(map(json.dumps, records)))
    for command in (["verify", tmp_path / "records"], ["check-history"], ["rebuild"]):
        call_command(*command, stdout=io.StringIO())
    assert event.see() == before
    for match in event.matches():
        assert anyone.see(match, "replay/")["hands"]
        assert anyone.see(match, "review/")["seats"]
    assert ok(bo.post("records/", records[0]), 201)["tournament"] is None


def test_a_dump_carries_a_tournament_on(club, tmp_path):
    event = club.start(*club.members(4), cpus=["easy"])
    club.next_round(event)
    before = event.see(), event.rounds(), event.matches()
    call_command("dumpdata", "players", "games", output=tmp_path / "dump.jsonl", format="jsonl")
    for model in (Pairing, Entrant, Match, Tournament):
        model.objects.all().delete()
    call_command("loaddata", tmp_path / "dump.jsonl", verbosity=0)

    assert (event.see(), event.rounds(), event.matches()) == before
    club.finish(event)
    event.check_against_its_matches()
