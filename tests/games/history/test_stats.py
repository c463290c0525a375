"""Every figure in the stats equals a tally made from the records alone."""

import json
from collections import Counter
from itertools import groupby

from games import engine
from games.play.services import actions
from games.records import read_record
from harness.scenes import OPEN, imported, move, practice, resigned_to_cpu, won_by
from tests.games.random_matches import play_random_match
from tests.games.rule_cases import RULE_CASES


def tally(records, username):
    """`records` are oldest first."""
    count, results = Counter(), []
    for record in records:
        seat = [seat["username"] for seat in record["seats"]].index(username)
        results.append(record["places"][seat] == 1 and record["places"].count(1) == 1)
        count["for"] += record["scores"][seat]
        count["against"] += sum(record["scores"]) - record["scores"][seat]
        read = read_record(record)
        for step in engine.replay(read.start, read.deals, read.actions):
            for event in step.events:
                if isinstance(event, engine.HandEnded):
                    count["hands"] += 1
                    count[event.reason] += event.winner == seat
                elif getattr(event, "seat", None) == seat:
                    count[getattr(event, "header", event.type)] += 1
    runs = [len([*run]) if won else 0 for won, run in groupby(results)] or [0]
    return {
        "matches": len(results),
        "wins": sum(results),
        "forfeits": count["forfeited"],
        "win_rate": sum(results) / len(results) if results else None,
        "points_for": count["for"],
        "points_against": count["against"],
        "hands": count["hands"],
        "hands_won": count["out"] + count["blocked"],
        "went_out": count["out"],
        "blocks_won": count["blocked"],
        "tiles_drawn": count["drew"],
        "headers": {name: count[name] for name in ("opening_double", "double", "triple")},
        "streak": {"current": runs[-1], "best": max(runs)},
        "skill": None,
    }


def test_random_matches_with_every_filter(anyone, ada, bo, cy, clock, work, rng):
    pools = {}
    everyone = [ada, bo, cy]
    house_rules = [(everyone, seats, False) for seats in (2, 3, 4)]
    rated = [([ada], 2, True), ([ada, bo], 2, True), (everyone, 3, True)]
    for people, seats, is_rated in [*house_rules, *rated] * 2 + house_rules:
        match = play_random_match(rng, people, work, seats, is_rated)
        pools[match["id"]] = match["pool"]
        clock.jump(days=1)
    filters = {
        "": lambda record: True,
        "since=2000-01-01": lambda record: True,
        "pool=duel": lambda record: pools[record["id"]] == "duel",
        "pool=table": lambda record: pools[record["id"]] == "table",
        "pool=cpu": lambda record: pools[record["id"]] == "cpu",
        "seats=3": lambda record: len(record["seats"]) == 3,
        "opponent=cyrus": lambda record: any(s["username"] == "Cyrus" for s in record["seats"]),
        "opponent=cpu-easy": lambda record: any(s["level"] == "easy" for s in record["seats"]),
        "since=2030-05-04&until=2030-05-09": lambda r: "04" <= r["finished_at"][8:10] <= "09",
        "seats=2&until=2030-05-10": lambda r: (
            len(r["seats"]) == 2 and r["finished_at"][8:10] <= "10"
        ),
    }

    for player in (ada, bo):
        path = f"players/{player.username}"
        for viewer in (player, anyone):
            lines = viewer.get(f"{path}/records/").text.splitlines()
            records = [json.loads(line) for line in lines[::-1]]
            for query, keeps in filters.items():
                expected = tally(filter(keeps, records), player.username)
                assert viewer.read(f"{path}/stats/?{query}") == expected, query
        assert cy.read(f"{path}/stats/") == anyone.read(f"{path}/stats/")

    # The matches must be varied enough for a wrong count to show.
    own = ada.read("players/Ada/stats/")
    assert all([own["wins"], own["forfeits"], own["went_out"], *own["headers"].values()])
    assert own["matches"] > anyone.read("players/Ada/stats/")["matches"]
    assert set(pools.values()) == {"duel", "table", "cpu", None}


def test_a_blocked_hand_which_random_play_seldom_gives(ada, bo, monkeypatch):
    case = next(case for case in RULE_CASES if "lighter seat wins a block" in case["name"])
    monkeypatch.setattr(actions, "shuffle", lambda *_: engine.parse_deal(case["deals"][0]))
    match = ada.invite(bo, rules=case["rules"])
    for step in case["moves"]:
        move((ada, bo)[step["seat"]], match, step["tile"] or step["type"], step["end"])
    records = [ada.see(match, "record/")]

    stats = [ada.read(f"players/{name}/stats/") for name in ("Ada", "Bjørn")]

    assert stats == [tally(records, "Ada"), tally(records, "Bjørn")]
    assert sum(own["blocks_won"] for own in stats) == 1


def test_practice_imported_cancelled_and_running_matches_do_not_count(ada, bo):
    lesson = ada.do(move(ada, practice(ada), "1-1"), "resign")
    imported(ada, ada.see(lesson, "record/"))
    ada.do(ada.create(opponents=[OPEN]), "leave")
    ada.invite(bo)

    for query in ("", "seats=2"):
        assert ada.read(f"players/Ada/stats/?{query}") == tally([], "Ada")


def test_a_streak_goes_by_finishing_time_and_by_what_the_viewer_may_count(anyone, ada, bo, clock):
    slow = ada.invite(bo)
    for finish in (
        lambda: won_by(ada, bo),
        lambda: won_by(ada, bo),
        lambda: resigned_to_cpu(ada, visibility="unlisted"),
        lambda: bo.do(slow, "resign"),
    ):
        clock.jump(seconds=1)
        finish()

    for path in ("players/Ada/stats/", "players/Ada/stats/?seats=2"):
        assert ada.read(path)["streak"] == {"current": 1, "best": 2}
        assert anyone.read(path)["streak"] == {"current": 3, "best": 3}
