"""Ranks, on the boards and on profiles."""

from harness.scenes import every_page, resigned_to_cpu, won_by
from players.accounts import services as accounts
from players.models import Player, Rating


def rated(name, mu, pool="duel", **player):
    account = Player(**player)
    account.set_name(name)
    account.save()
    Rating.objects.create(player=account, pool=pool, mu=mu, sigma=50, matches=20, ranked=True)


def place(caller, name, pool="duel"):
    rating = caller.read(f"players/{name}/")["ratings"][pool]
    return rating["rank"], rating["unranked_reason"]


def board(caller, pool="duel", **params):
    rows = every_page(caller, f"leaderboards/{pool}/", **params)
    return {row["username"]: row["rank"] for row in rows}


def test_equal_ratings_share_a_rank_wherever_it_is_read(anyone):
    for name, mu in {"one": 1600, "two": 1550.4, "too": 1549.6, "four": 1500}.items():
        rated(name, mu)
    rated("bot", 1700, bot=True)
    rated("banned", 1800, is_active=False)
    rated("elsewhere", 1900, pool="table")

    ranks = {"one": 1, "two": 2, "too": 2, "four": 4}
    assert board(anyone, limit=2) == board(anyone) == ranks
    assert board(anyone, bots=True) == {"bot": 1}
    assert {name: place(anyone, name)[0] for name in ranks} == ranks
    duels = {one["username"]: one["ratings"]["duel"] for one in every_page(anyone, "players/")}
    assert {name: duel["rank"] for name, duel in duels.items() if duel} == ranks | {"bot": 1}


def test_a_rating_that_falls_between_two_pages_has_its_true_rank(anyone):
    for number in range(4):
        rated(f"player{number}", 1600 - number)
    first = anyone.read("leaderboards/duel/", limit=2)

    Rating.objects.filter(player__username="player0").update(mu=1400)

    rest = every_page(anyone, first["next"])
    assert [(row["username"], row["rank"]) for row in rest] == [
        ("player2", 2),
        ("player3", 3),
        ("player0", 4),
    ]


def test_a_third_unfinished_cpu_match_takes_a_player_off_that_board(anyone, ada, work):
    rated("rival", 100, pool="cpu")
    for _ in range(10):
        resigned_to_cpu(ada)
    work()
    for rated_or_not in (True, True, False):
        ada.create(rated=rated_or_not)
    assert board(anyone, "cpu") == {"Ada": 1, "rival": 2}

    third = ada.create()

    assert board(anyone, "cpu") == {"rival": 1}
    assert place(anyone, "Ada", "cpu") == (None, "unfinished_matches")
    assert place(anyone, "rival", "cpu") == (1, None)
    ada.do(third, "resign")
    assert place(anyone, "Ada", "cpu") == (1, None)


def test_a_profile_says_why_it_has_no_rank(anyone, ada, bo, work):
    for matches, reason in ((9, "provisional"), (1, "few_rivals")):
        for _ in range(matches):
            won_by(ada, bo)
        work()
        assert place(anyone, "Bjørn") == (None, reason)
    rated("cheat", 1900)
    accounts.set_off_leaderboards(Player.objects.named("cheat"), True)

    assert (place(anyone, "cheat"), board(anyone)) == ((None, "operator"), {})
