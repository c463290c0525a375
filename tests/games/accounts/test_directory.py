"""Finding players, and seeing who is online."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from harness.callers import PASSWORD, ok, refused
from harness.scenes import every_page, move, practice
from players import presence
from players.accounts import services as accounts
from players.models import Player


def found(caller, **filters):
    return [player["username"] for player in every_page(caller, "players/", **filters)]


def test_players_are_listed_by_name_and_found_by_its_start(anyone):
    for name in ("ab_c", "Zed", "abxc", "AB.d", "山水"):
        anyone.sign_up(name)
    anyone.sign_up("abbot", bot=True)

    assert found(anyone, limit=2) == ["AB.d", "ab_c", "abbot", "abxc", "Zed", "山水"]
    assert found(anyone, q=" aB_") == ["ab_c"]
    assert found(anyone, q="山") == ["山水"]
    assert found(anyone, q="ab", bot=True) == ["abbot"]
    assert found(anyone, q="%") == found(anyone, q="ed") == []


def test_guests_and_the_banned_are_found_only_by_id_and_the_deleted_never(anyone, ada, bo, cy):
    guest = anyone.guest()
    accounts.set_banned(Player.objects.named("Bjørn"), True)
    ok(cy.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    ids = ",".join(one.player["id"] for one in (guest, bo, cy))

    assert found(anyone) == found(anyone, online=True) == ["Ada"]
    assert found(anyone, q="guest") == []
    assert found(anyone, ids=ids, limit=1) == ["Bjørn", guest.username]
    for wrong in ("nobody", ",".join([ada.player["id"]] * 101)):
        assert [*refused(anyone.get("players/", ids=wrong), 400, "invalid")["errors"]] == ["ids"]


def test_a_request_shows_a_player_online_for_a_minute(clock, anyone, ada, bo):
    clock.jump(minutes=2)
    ada.read("me/")
    assert (found(anyone, online=True), found(anyone, online=False)) == (["Ada"], ["Bjørn"])

    presence.store_notes()
    clock.jump(seconds=59)
    assert anyone.read("players/Ada/")["online"] is True
    clock.jump(seconds=2)
    assert anyone.read("players/Ada/")["online"] is False


def test_a_player_who_hides_looks_just_like_one_who_is_away(clock, anyone, ada, bo):
    def seen_by_others():
        lists = [{}, {"online": True}, {"online": False}, {"ids": ada.player["id"]}]
        pages = [one.read("players/", **query) for one in (bo, anyone) for query in lists]
        return [*pages, bo.read("players/Ada/")]

    clock.jump(minutes=2)
    away = seen_by_others()

    me = ok(ada.request("PATCH", "me/", {"show_online": False}))

    assert (me["show_online"], me["online"]) == (False, False)
    assert seen_by_others() == away
    assert ok(ada.request("PATCH", "me/", {"show_online": True}))["online"] is True
    assert seen_by_others() != away


def test_presence_adds_no_statement_to_a_move(ada, bo, clock):
    match = practice(ada, bo)
    clock.jump(minutes=2)

    with CaptureQueriesContext(connection) as statements:
        move(ada, match, "1-1")

    assert statements
    assert not [one for one in statements if "presence" in one["sql"]]
    assert bo.read("players/Ada/")["online"] is True
