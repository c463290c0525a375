"""Opponents, insights, the site's stats and fuller records equal a tally made from replays."""

import json
import re
from collections import Counter, defaultdict
from datetime import timedelta
from functools import partial
from statistics import fmean

import duckdb
import pytest
from django.core.management import call_command

from bergen_core.times import now
from games import engine, tasks
from games.models import Day, Rivalry, Seat
from games.play.services import actions
from harness.callers import PASSWORD, ok, play_out, refused
from harness.examples import code_in
from harness.scenes import (
    OPEN,
    cpu,
    deal_of,
    every_page,
    imported,
    move,
    played,
    practice,
    resigned_to_cpu,
    won_by,
    won_in_play,
)
from tests.games.database import nothing_changing, stored
from tests.games.random_matches import play_random_match
from tests.games.rule_cases import RULE_CASES

KEYS = {
    "doubles_dealt": ("0", "1", "2", "3+"),
    "lead": ("own", "rival"),
    "ending": ("out", "blocked", "target"),
}
FIGURES = ("hands", "hands_won", "points_for", "points_against")


def replays(viewer, **filters):
    matches = every_page(viewer, "matches/", status="finished", **filters)
    counted = [match for match in matches if not (match["practice"] or match["imported"])]
    return [viewer.see(match, "replay/") for match in counted]


def seat_in(replay, player):
    return next(s for s in replay["match"]["seats"] if s["player_id"] == player.player["id"])


def opponents_from(replays, player):
    met = defaultdict(list)
    for replay in replays:
        own, places = seat_in(replay, player), defaultdict(list)
        for seat in replay["match"]["seats"]:
            if seat != own and (seat["player_id"] or seat["level"]):
                places[seat["player_id"], seat["username"], seat["level"]].append(seat["place"])
        for who, theirs in places.items():
            met[who].append((min(theirs) - own["place"], replay["match"]["finished_at"]))
    return {
        (
            *who,
            len(meetings),
            sum(lead > 0 for lead, _ in meetings),
            sum(lead < 0 for lead, _ in meetings),
            max(at for _, at in meetings),
        )
        for who, meetings in met.items()
    }


def insights_from(replays, player):
    rows = defaultdict(Counter)
    for replay in replays:
        seat = seat_in(replay, player)["seat"]
        for hand in replay["hands"]:
            if not (result := hand["result"]):
                continue
            scored = [(step["seat"], step["points"]) for step in hand["steps"]]
            scored.append((result["winner"], result["points"]))
            doubles = sum(tile[0] == tile[2] for tile in hand["seat_tiles"][seat])
            lead = "own" if hand["leader"] == seat else "rival"
            for key in (str(doubles) if doubles < 3 else "3+", lead, result["reason"]):
                rows[key].update(
                    hands=1,
                    hands_won=int(result["winner"] == seat),
                    points_for=sum(points for by, points in scored if by == seat),
                    points_against=sum(points for by, points in scored if by != seat),
                )
    return [
        {"name": name, "rows": [{"key": k} | {f: rows[k][f] for f in FIGURES} for k in keys]}
        for name, keys in KEYS.items()
    ]


def days_from(replays):
    by_day = defaultdict(list)
    for replay in replays:
        by_day[replay["match"]["finished_at"][:10]].append(replay["match"])
    return [
        {
            "day": day,
            "matches": len(by_day[day]),
            "players": len({s["player_id"] for m in by_day[day] for s in m["seats"]} - {None}),
        }
        for day in (str(now().date() - timedelta(days=89 - n)) for n in range(90))
    ]


def opponents(viewer, player):
    rows = every_page(viewer, f"players/{player.username}/opponents/", limit=2)
    order = [(row["matches"], row["last_played_at"]) for row in rows]
    assert order == sorted(order, reverse=True)
    found = {tuple(row.values()) for row in rows}
    assert len(found) == len(rows)
    return found


def insights(viewer, player, **filters):
    return viewer.read(f"players/{player.username}/insights/", **filters)["groups"]


def play_what_random_play_seldom_gives(ada, bo):
    """A blocked hand, and one with four doubles."""
    case = next(case for case in RULE_CASES if "lighter seat wins a block" in case["name"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(actions, "shuffle", lambda *_: engine.parse_deal(case["deals"][0]))
        match = ada.invite(bo, rules=case["rules"])
        for step in case["moves"]:
            move((ada, bo)[step["seat"]], match, step["tile"] or step["type"], step["end"])
        patch.setattr(actions, "shuffle", lambda *_: engine.parse_deal(deal_of("0-0 1-1 2-2 3-3")))
        played(ada, bo, target=2)


def test_they_equal_the_replays_and_are_restored(anyone, ada, bo, cy, clock, work, rng, tmp_path):
    won_by(ada, bo)
    clock.jump(days=88)
    play_what_random_play_seldom_gives(ada, bo)
    for seats, is_rated in [(2, False), (3, False), (4, False), (2, True), (3, False), (4, False)]:
        play_random_match(rng, [ada, bo, cy], work, seats, is_rated)
        clock.jump(hours=9)
        tasks.clean_up.run()
    di = anyone.guest()
    won_by(bo, ada, cy, di, visibility="private")
    won_by(ada, bo, visibility="private")
    played(ada, cy, visibility="unlisted", target=2)
    twins = ada.create(opponents=[cpu("easy"), cpu("easy")], rules={"target": 3})
    play_out(twins, [ada, None, None], idle=work)

    public = replays(anyone)
    for viewer in (ada, bo, di, anyone):
        seen = replays(viewer, player="Ada")
        assert opponents(viewer, ada) == opponents_from(seen, ada)
        counted = seen if viewer is ada else replays(anyone, player="Ada")
        assert insights(viewer, ada) == insights_from(counted, ada)
    for filters in ({"rated": False, "seats": 3}, {"opponent": "Ada"}):
        assert insights(bo, bo, **filters) == insights_from(replays(bo, player="me", **filters), bo)
    site = anyone.read("stats/")
    assert (site["players"], site["matches"], site["days"]) == (3, len(public), days_from(public))

    # The matches must be varied enough for a wrong count to show.
    assert [r["key"] for g in insights(ada, ada) for r in g["rows"] if not r["hands"]] == []
    assert len({frozenset(opponents(viewer, ada)) for viewer in (ada, bo, di, anyone)}) == 4
    assert 1 < Day.objects.count() < 1 + sum(bool(day["matches"]) for day in site["days"])

    def derived():
        return [stored()[name] for name in ("Seat", "Rivalry", "Day")]

    def spoil():
        Seat.objects.update(hand_results=None, preset="")
        Rivalry.objects.update(wins=9)
        Day.objects.update(players=9)

    work()
    live = derived()
    spoil()
    call_command("rebuild")
    assert derived() == live
    # As a dump from before these were stored is filled in.
    spoil()
    call_command("dumpdata", "games.Day", output=tmp_path / "dump.jsonl", format="jsonl")
    call_command("loaddata", tmp_path / "dump.jsonl")
    assert derived() == live


def test_only_results_count(anyone, ada, bo):
    def answers():
        site = anyone.read("stats/")
        return opponents(ada, ada), insights(ada, ada), site["matches"], site["days"]

    match = won_in_play(ada, bo)
    before = answers()
    imported(ada, ada.see(match, "record/"))
    play_out(practice(ada, bo, rules={"target": 3}), [ada, bo])
    step = ada.see(match, "replay/")["hands"][0]["steps"][-1]
    ada.do(ada.create(**{"from": {"match_id": match["id"], "seq": step["seq"]}}), "resign")
    ada.do(ada.create(opponents=[OPEN]), "leave")
    running = ada.invite(bo)
    while running["hand"]["number"] == 1:
        mover = (ada, bo)[running["turn"]]
        running = mover.do(running, "moves", mover.see(running)["you"]["legal_moves"][0])

    assert answers() == before


def test_an_opponent_is_followed_through_a_rename_and_is_gone_once_deleted(anyone, ada, bo, cy):
    password = {"current_password": PASSWORD}
    won_by(ada, bo)
    goes_on = ada.invite(bo, cy)
    ok(bo.request("PATCH", "me/", {"username": "Bob", **password}))
    assert [row[1] for row in opponents(anyone, ada)] == ["Bob"]

    ok(bo.request("DELETE", "me/", password), 204)
    cy.do(goes_on, "resign")

    assert [row[1] for row in opponents(anyone, ada)] == ["Cyrus"]
    assert Rivalry.objects.count() == 2
    assert anyone.read("stats/")["days"][-1]["players"] == 3
    with nothing_changing():
        call_command("rebuild")


def test_the_site_counts_nobody_as_online_who_hides_it(anyone, ada, bo):
    ada.read("me/")
    ok(bo.request("PATCH", "me/", {"show_online": False}))
    assert anyone.read("stats/")["online"] == 1


def test_a_record_includes_what_its_replay_and_review_say(anyone, ada, bo, work):
    match = won_in_play(ada, bo)
    unreviewed = anyone.see(match, "record/", include="review")
    assert {unreviewed["seats"][0][name] for name in ("accuracy", "earned", "luck", "lost")} == {
        None
    }
    assert "hands" not in unreviewed
    anyone.get(f"matches/{match['id']}/review/")
    work()

    record = anyone.see(match, "record/", include="Review, hands")

    for seat, reviewed in zip(record["seats"], anyone.see(match, "review/")["seats"], strict=True):
        assert all(seat[name] == reviewed[name] for name in ("accuracy", "earned", "luck", "lost"))
    first, cut_short = anyone.see(match, "replay/")["hands"]
    ending = {name: first["result"][name] for name in ("reason", "winner", "points", "scores")}
    no_ending = ending | {"reason": None, "winner": None, "points": 0}
    assert record["hands"] == [
        {"number": 1, "leader": first["leader"], **ending, "moves": len(first["steps"])},
        {"number": 2, "leader": cut_short["leader"], **no_ending, "moves": 1},
    ]
    *moves, resignation = [(move["at"], move["points"]) for move in record["moves"]]
    assert moves == [(step["at"], step["points"]) for step in first["steps"]]
    assert resignation[1] == 0
    include = {"include": ["hands", "review"]}
    assert json.loads(anyone.get("players/Ada/records/", **include).text) == record
    assert anyone.read("records/", **include)["results"] == [record]


def test_an_import_trusts_nothing_that_was_included(ada, bo):
    record = ada.see(won_in_play(ada, bo), "record/", include="hands,review")
    forged = record | {
        "hands": "all mine",
        "seats": [seat | {"accuracy": 100, "lost": "none"} for seat in record["seats"]],
        "moves": [move | {"points": 99, "at": "noon"} for move in record["moves"]],
    }

    match = imported(ada, forged)

    again = ada.see(match, "record/", include="hands,review")
    assert again["hands"] == record["hands"]
    assert [move["points"] for move in again["moves"]] == [m["points"] for m in record["moves"]]
    assert [seat["accuracy"] for seat in again["seats"]] == [None, None]
    assert ok(ada.post("records/", ada.see(match, "record/")))["id"] == match["id"]


def test_matches_stats_and_records_take_the_same_filters(anyone, ada, bo, cy):
    rated, short = won_by(ada, bo), resigned_to_cpu(ada, rules={"preset": "short"})
    casual = won_by(ada, cy, rated=False, rules={"preset": "short", "target": 7})
    cup = ok(ada.post("tournaments/", {"name": "Cup", "rounds": 1, "rated": False}), 201)
    for person in (ada, bo):
        ok(person.post(f"tournaments/{cup['id']}/join/"))
    in_cup = {"id": ok(ada.post(f"tournaments/{cup['id']}/start/"))["you"]["match_id"]}
    bo.do(in_cup, "resign")
    won_by(bo, cy)

    for query, expected in {
        "rated=true": [rated, short],
        "rated=false": [casual, in_cup],
        "preset=Short": [short, casual],
        "preset=short&rated=true": [short],
        "preset=traditional": [],
        f"tournament={cup['id']}": [in_cup],
        "opponent=Cyrus&status=active,finished&open=false&imported=false": [casual],
        "status=active": [],
        "open=true": [],
        "imported=true": [],
    }.items():
        query, wanted = f"?player=ada&{query}", {match["id"] for match in expected}
        lines = anyone.get(f"players/Ada/records/{query}").text.splitlines()
        pages = [every_page(anyone, f"{path}{query}&limit=1") for path in ("matches/", "records/")]
        for found in (*pages, list(map(json.loads, lines))):
            assert sorted(one["id"] for one in found) == sorted(wanted), query
        assert anyone.read(f"players/Ada/stats/{query}")["matches"] == len(wanted), query
    for route in ("stats", "insights", "records"):
        problem = refused(anyone.get(f"players/Ada/{route}/", player="Cyrus"), 400, "invalid")
        assert problem["error_codes"] == {"player": ["conflicting"]}


def test_the_documented_questions_are_answered_by_duckdb(
    anyone, bo, work, rng, tmp_path, monkeypatch
):
    me = anyone.sign_up("newcomer")
    matches = [play_out(me.invite(bo, rules={"target": 8}), [me, bo], rng) for _ in range(3)]
    for match in matches:
        ok(me.get(f"matches/{match['id']}/review/"), 202)
    work()
    section = partial(code_in, "docs/stats.md", "Two questions, with DuckDB")
    path = re.search('/api/v1/(.*)"', section("sh"))[1]
    (tmp_path / "records.jsonl").write_bytes(anyone.get(path).content)
    monkeypatch.chdir(tmp_path)
    leads, months = (duckdb.sql(query).fetchall() for query in section("sql").split(";")[:2])

    hands = [hand for match in matches for hand in me.see(match, "replay/")["hands"]]
    winners = [(hand["leader"], hand["result"]["winner"]) for hand in hands]
    led_and_won = [leader == winner for leader, winner in winners if winner is not None]
    assert leads == [(2, len(led_and_won), round(fmean(led_and_won), 3))]
    accuracy = fmean(me.see(match, "review/")["seats"][0]["accuracy"] for match in matches)
    assert months == [(matches[0]["finished_at"][:7], 3, pytest.approx(accuracy, abs=0.06))]


def test_an_imports_moves_have_no_times(ada, bo):
    copy = imported(ada, ada.see(won_in_play(ada, bo), "record/"))
    assert {move["at"] for move in ada.see(copy, "record/", include="hands")["moves"]} == {None}
