"""`me/news/`."""

from games import tasks
from harness.callers import PASSWORD, ok, refused
from harness.scenes import OPEN, every_page, ids, imported, invited, won_by
from players.models import News


def news_of(caller):
    """Oldest first: its type, who did it, and whether it is read."""
    items = caller.read("me/news/", after=0, limit=100)["results"]
    return [(one["type"], one["by"] and one["by"]["username"], one["read"]) for one in items]


def test_a_match_is_news_to_all_but_who_did_it(ada, bo, cy):
    match = won_by(ada, bo)
    imported(cy, ada.see(match, "record/"))

    assert news_of(ada) == [("match_started", "Bjørn", False), ("match_ended", "Bjørn", False)]
    assert news_of(bo) == [
        ("invited", "Ada", False),
        ("match_started", "Bjørn", True),
        ("match_ended", "Bjørn", True),
    ]
    assert news_of(cy) == []
    page = bo.read("me/news/")
    assert (page["unread"], page["results"][0]["match_id"]) == (1, match["id"])


def test_a_decline_and_a_loss_on_time_are_told(ada, bo, clock):
    bo.do(ada.create(opponents=[invited(bo)]), "leave")
    assert news_of(ada) == [("match_ended", "Bjørn", False)]

    ada.invite(bo, turn_seconds=5)
    clock.run(seconds=40)
    assert news_of(ada)[-1] == news_of(bo)[-1] == ("match_ended", None, False)


def test_entrants_hear_of_a_tournaments_start_and_its_cancellation(ada, bo, cy):
    def announce():
        path = f"tournaments/{ok(ada.post('tournaments/', {'name': 'Cup'}), 201)['id']}/"
        for entrant in (bo, cy):
            ok(entrant.post(f"{path}join/"))
        return path

    ok(ada.post(f"{announce()}cancel/"))
    started = ok(ada.post(f"{announce()}start/"))

    assert news_of(bo) == [
        ("tournament_ended", "Ada", False),
        ("match_started", None, False),
        ("tournament_started", "Ada", False),
    ]
    assert news_of(ada) == [("tournament_ended", "Ada", True), ("tournament_started", "Ada", True)]
    assert {one["tournament_id"] for one in bo.read("me/news/")["results"][:2]} == {started["id"]}


def test_it_is_paged_both_ways_and_read_up_to_an_item(ada, bo):
    for _ in range(5):
        ada.do(ada.create(opponents=[invited(bo)]), "leave")
    oldest_first = ids(every_page(bo, "me/news/", after=0, limit=3))

    assert len(set(oldest_first)) == 10
    assert ids(every_page(bo, "me/news/", limit=3)) == sorted(oldest_first, reverse=True)
    assert oldest_first == sorted(oldest_first)

    ok(bo.post("me/news/read/", {"up_to": oldest_first[6]}), 204)
    page = bo.read("me/news/")
    assert [one["read"] for one in page["results"]] == [False] * 3 + [True] * 7
    assert page["unread"] == 3
    assert [*refused(bo.get("me/news/", wait=5), 400, "invalid")["errors"]] == ["wait"]


def test_an_item_that_commits_late_is_not_missed(ada, bo, clock):
    late, early = [ada.create(opponents=[invited(bo)]) for _ in range(2)]
    (uncommitted,) = News.objects.filter(match_id=late["id"])
    News.objects.filter(pk=uncommitted.pk).delete()
    (first,) = bo.read("me/news/", after=0)["results"]
    uncommitted.save()

    (second,) = bo.read("me/news/", after=first["id"])["results"]
    assert (first["match_id"], second["match_id"]) == (early["id"], late["id"])


def test_ids_pass_those_of_a_history_that_was_lost(ada, bo, clock):
    ada.create(opponents=[invited(bo)])
    (lost,) = bo.read("me/news/")["results"]
    News.objects.all().delete()
    clock.jump(seconds=1)

    ada.create(opponents=[invited(bo)])
    assert len(bo.read("me/news/", after=lost["id"])["results"]) == 1


def test_it_is_kept_for_ninety_days(ada, bo, clock):
    ada.create(opponents=[invited(bo)])
    counts = []
    for days in (89, 2):
        clock.jump(days=days)
        tasks.clean_up.run()
        counts.append(len(news_of(bo)))
    assert counts == [1, 0]


def test_it_is_exported_and_a_deleted_account_leaves_no_name_in_it(ada, bo, cy):
    match = ada.invite(bo, cy)
    assert ada.read("me/export/")["news"] == ada.read("me/news/", after=0)["results"] != []

    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    bo.do(match, "resign")

    assert news_of(bo)[0] == ("invited", None, False)
    assert not News.objects.filter(player=ada.player["id"]).exists()


def test_a_subscription_hears_of_tournaments_only_if_it_asks(ada, bo, receiver, deliver):
    usual = ok(bo.post("me/subscriptions/", {"kind": "webhook", "url": receiver.url}), 201)
    asking = {"kind": "webhook", "url": receiver.url, "types": ["tournament_ended"]}
    ok(bo.post("me/subscriptions/", asking), 201)
    made = ok(ada.post("tournaments/", {"name": "Cup"}), 201)
    ok(bo.post(f"tournaments/{made['id']}/join/"))
    ok(ada.post(f"tournaments/{made['id']}/cancel/"))
    ada.create(opponents=[invited(bo), {"kind": "cpu", "level": "hard"}, OPEN])
    deliver()

    sent = {one.json["type"]: one.json["data"] for one in receiver.deliveries}
    assert len(usual["types"]) == 5
    assert len(receiver.deliveries) == 2
    assert sent["tournament_ended"] == {
        "player_id": bo.player["id"],
        "tournament_id": made["id"],
        "club_id": None,
    }
    assert sent["invited"]["opponents"] == ["Ada", "cpu-hard"]


def test_a_deleted_opponent_is_not_named_in_what_was_still_to_be_sent(ada, bo, receiver, deliver):
    ok(bo.post("me/subscriptions/", {"kind": "webhook", "url": receiver.url}), 201)
    ada.create(opponents=[invited(bo)])
    ok(ada.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    deliver()
    assert [one.json["data"]["opponents"] for one in receiver.deliveries] == [[], []]
