from django.core.management import call_command

from harness.callers import PASSWORD, ok, play_out, refused
from harness.scenes import (
    cpu,
    event_types,
    every_page,
    of_seats,
    resigned_to_cpu,
    won_by,
    won_in_play,
)
from players.accounts import services as accounts
from players.models import Player, Rating


def ratings(caller):
    return caller.read("me/")["ratings"]


def leaders(caller, pool, **params):
    return [row["username"] for row in every_page(caller, f"leaderboards/{pool}/", **params)]


def test_a_duel_is_rated_a_moment_after_it_ends(ada, bo, work):
    match = won_in_play(ada, bo)
    assert of_seats(match, "rating_change") == [None, None]

    work()

    match = ada.see(match, after=match["version"])
    gain, loss = of_seats(match, "rating_change")
    assert gain == -loss > 0
    assert [(e["type"], e["changes"]) for e in match["events"]] == [
        ("ratings_updated", [gain, loss])
    ]
    assert of_seats(match, "rating") == [1500, 1500]
    assert of_seats(ada.invite(bo), "rating") == [1500 + gain, 1500 + loss]
    own = ratings(ada)
    assert (own["duel"]["rating"], own["duel"]["matches"]) == (1500 + gain, 1)
    assert (own["table"], own["cpu"]) == (None, None)


def test_a_forfeit_in_the_first_hand_rates_only_those_who_forfeited(anyone, ada, bo, cy, work):
    duel, table = won_by(ada, bo), won_by(ada, bo, cy)
    work()

    for _ in ("as rated", "as rebuilt"):
        for match in (duel, table):
            walkover, first_to_go, *_ = of_seats(ada.see(match), "rating_change")
            assert (walkover, first_to_go < 0) == (0, True)
        assert set(ratings(ada).values()) == {None}
        assert anyone.read("players/ada/ratings/")["results"] == []
        assert (ratings(bo)["duel"]["matches"], ratings(cy)["table"]["matches"]) == (1, 1)
        call_command("rebuild")
    call_command("check-history")


def test_being_absent_second_gains_nothing(ada, bo, work, clock):
    ok(ada.post("matches/quick/"), 201)
    match = ok(bo.post("matches/quick/"))
    clock.run(minutes=2)
    work()

    loss, gain = sorted(of_seats(ada.see(match), "rating_change"))
    assert (loss < 0, gain) == (True, 0)


def test_places_count_at_a_table(anyone, ada, bo, cy, work):
    match = won_in_play(ada, bo, cy, anyone.sign_up())
    work()

    match = ada.see(match)
    first, last, third, second = of_seats(match, "rating_change")
    assert of_seats(match, "place") == [1, 4, 3, 2]
    assert first > second > 0 > third > last
    assert (ratings(cy)["table"]["rating"], ratings(cy)["duel"]) == (1500 + third, None)


def test_a_level_has_a_fixed_rating_and_losing_to_a_weak_one_costs_more(ada, bo, work):
    weak = resigned_to_cpu(ada, opponents=[cpu("easy")])
    strong = resigned_to_cpu(bo, opponents=[cpu("expert")])
    work()

    assert ratings(ada)["cpu"]["rating"] < ratings(bo)["cpu"]["rating"] < 1500
    assert ada.see(weak, after=weak["version"])["events"][0]["changes"][1] is None
    assert ada.create(opponents=[cpu("expert")])["seats"][1] == strong["seats"][1] | {"place": None}


def test_unrated_and_cancelled_matches_change_no_rating(ada, bo, work):
    unrated = won_by(ada, bo, rated=False)
    cancelled = ada.do(ada.create(opponents=[{"kind": "open"}]), "leave")
    work()

    assert event_types(ada, unrated)[-1] == event_types(ada, cancelled)[-1] == "match_ended"
    assert set(ratings(ada).values()) == {None}


def test_the_history_adds_up_even_when_matches_overlap(anyone, ada, bo, work):
    duels = []
    for winner, loser in ((ada, bo), (bo, ada), (ada, bo)):
        duels.append(won_in_play(winner, loser))
        resigned_to_cpu(ada)
    work()

    history = every_page(anyone, "players/ada/ratings/", pool="Duel", limit=2)

    assert [row["match_id"] for row in history] == [match["id"] for match in duels[::-1]]
    rating = 1500
    for row in history[::-1]:
        rating += row["change"]
        assert row["rating"] == rating
    own = ratings(ada)["duel"]
    assert (own["rating"], own["deviation"], own["matches"]) == (rating, history[0]["deviation"], 3)
    assert len(anyone.read("players/ada/ratings/")["results"]) == 6


def test_ten_matches_earn_a_place_on_the_cpu_leaderboard(anyone, ada, bo, work):
    bot = anyone.sign_up("Robot", bot=True)
    levels = {ada: "easy", bo: "expert", bot: "medium"}
    for count in range(10):
        assert leaders(anyone, "cpu") == []
        assert count == 0 or ratings(ada)["cpu"]["provisional"]
        for caller, level in levels.items():
            resigned_to_cpu(caller, opponents=[cpu(level)])
        work()

    rows = every_page(anyone, "leaderboards/cpu/", limit=1)

    for rank, (row, caller) in enumerate(zip(rows, (bo, ada), strict=True), 1):
        own = ratings(caller)["cpu"]
        assert (own.pop("provisional"), own.pop("unranked_reason"), own["rank"]) == (
            False,
            None,
            rank,
        )
        assert row == {"player_id": caller.player["id"], "username": caller.username, **own}
    assert leaders(anyone, "cpu", bots="true") == ["Robot"]
    assert leaders(anyone, "duel") == []
    accounts.set_banned(Player.objects.named("Ada"), True)
    ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    assert leaders(anyone, "cpu") == []


def test_other_leaderboards_also_need_five_opponents_who_played_to_the_end(anyone, ada, work):
    def play_through(rival):
        play_out(ada.invite(rival, rules={"preset": "short"}), [ada, rival])

    rivals = [anyone.sign_up() for _ in range(5)]
    for rival in rivals:
        won_in_play(ada, rival)
    won_in_play(rivals[4], ada)
    for rival in rivals[:4]:
        play_through(rival)
    work()
    assert ada.read("me/")["ratings"]["duel"]["unranked_reason"] == "few_rivals"
    call_command("rebuild")
    assert leaders(anyone, "duel") == []

    play_through(rivals[4])
    work()

    assert leaders(anyone, "duel") == ["Ada"]
    refused(anyone.get("leaderboards/chess/"), 404, "not_found")


def test_an_upgrade_unranks_whoever_was_ranked_by_forfeits(anyone, ada, work, tmp_path):
    rivals = [anyone.sign_up() for _ in range(5)]
    for rival in rivals * 2:
        won_in_play(ada, rival)
    work()
    as_released = {"rivals": [rival.player["id"] for rival in rivals], "ranked": True}
    Rating.objects.filter(player=ada.player["id"]).update(**as_released)
    assert leaders(anyone, "duel") == ["Ada"]

    call_command("dumpdata", "players.Rating", output=tmp_path / "ratings.json")
    call_command("loaddata", tmp_path / "ratings.json")

    assert leaders(anyone, "duel") == []
