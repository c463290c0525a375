"""Names that rest after they are given up, and names that no player may choose."""

from functools import partial

import pytest
from django.core.management import CommandError, call_command

from games.cpu import LEVELS
from harness.callers import PASSWORD, ok, refused
from players.accounts import services as accounts
from players.models import Player
from tests.games.database import nothing_changing, stored


def signing_up(anyone, username):
    return anyone.post("players/", {"username": username, "password": PASSWORD})


def renaming(player, username):
    return player.request("PATCH", "me/", {"username": username, "current_password": PASSWORD})


def deleting(player):
    return player.request("DELETE", "me/", {"current_password": PASSWORD})


def make_operator(username):
    call_command("createsuperuser", username=username, interactive=False, verbosity=0)


@pytest.mark.parametrize("give_up", [partial(renaming, username="Lovelace"), deleting])
def test_a_name_that_is_given_up_rests_for_90_days(clock, anyone, ada, bo, give_up):
    guest = anyone.guest()
    give_up(ada).raise_for_status()
    clock.jump(days=89, hours=23)
    accounts.clean_up()

    for response in (
        signing_up(anyone, "Ada"),
        renaming(bo, "ＡＤＡ"),
        guest.request("PATCH", "me/", {"username": "ada", "password": PASSWORD}),
    ):
        assert "90 days" in refused(response, 409, "username_taken")["detail"]
    with pytest.raises(CommandError, match="90 days"):
        make_operator("Ada")
    refused(anyone.get("players/Ada/"), 404, "not_found")

    clock.jump(hours=1)
    ok(signing_up(anyone, "Ada"), 201)
    accounts.clean_up()
    assert stored()["RestingName"] == []


def test_its_owner_may_take_it_back_and_sees_it_in_the_export(clock, ada):
    for name in ("Lovelace", "LOVELACE", "ada"):
        ok(renaming(ada, name))

    rests = ada.read("me/export/")["resting_names"]

    assert [(rest["username"], rest["until"][:10]) for rest in rests] == [
        ("LOVELACE", "2030-07-30")
    ]


def test_of_a_deleted_accounts_names_only_digests_are_kept(anyone):
    player = anyone.sign_up("Zebedee")
    ok(renaming(player, "Zacharias"))

    ok(deleting(player), 204)

    assert player.player["id"] not in str(stored()["RestingName"])
    for name in ("zebedee", "zacharias"):
        assert name not in str(stored()).lower()
        refused(signing_up(anyone, name), 409, "username_taken")


def test_a_guests_name_needs_no_rest(anyone):
    ok(anyone.guest().request("PATCH", "me/", {"username": "Kari", "password": PASSWORD}))
    ok(anyone.guest().request("DELETE", "me/"), 204)

    assert stored()["RestingName"] == []


@pytest.mark.parametrize(
    "name",
    [
        *LEVELS,
        *["admin", "Operator", "BERGEN", "Computer", "CPU", "cpu_expert", "Expert2", "Medium-1"],
        *["Bergen_Support", "the.admin", "BergenTeam", "admin_kari", "a.d.m.i.n", "admin_"],
        *["4dm1n", "0perator", "admln", "adrnin", "ádmin", "øperator", "ａｄｍｉｎ", "ɑdmin"],
        *["ᴀᴅᴍɪɴ", "admın", "ЕАЅУ", "орегатог", "ѕуѕтем", "օperator", "ꓮꓓꓟꓲꓠ", "ᎻᎪᎡᎠ"],
    ],
    ids=ascii,
)
def test_a_name_that_passes_for_staff_or_the_computer_is_refused(anyone, ada, name):
    guest = anyone.guest()
    for response in (
        signing_up(anyone, name),
        renaming(ada, name),
        guest.request("PATCH", "me/", {"username": name, "password": PASSWORD}),
    ):
        (message,) = refused(response, 400, "invalid")["errors"]["username"]
        assert "could be taken for" in message


@pytest.mark.parametrize(
    "name", ["badminton", "Richard", "Hardy", "kari.bergen", "Bergensen", "expert-bot", "1337"]
)
def test_a_name_that_only_holds_such_a_word_is_free(anyone, name):
    ok(signing_up(anyone, name), 201)


def test_one_who_already_holds_such_a_name_keeps_it(anyone, ada):
    holder = Player.objects.get()
    holder.set_name("expert")
    holder.save()

    ok(anyone.post("tokens/", {"username": "expert", "password": PASSWORD}), 201)
    for name in ("Expert", "Lovelace", "EXPERT"):
        assert ok(renaming(ada, name))["username"] == name
    with nothing_changing():
        refused(renaming(ada, "expert2"), 400, "invalid")
    change = {"username": "EXPERT", "password": "so many tiles", "current_password": PASSWORD}
    ok(ada.request("PATCH", "me/", change))


def test_an_operator_may_pass_for_staff_but_not_for_the_computer(db):
    make_operator("admin")

    with pytest.raises(CommandError, match="computer"):
        make_operator("expert")
    assert [*Player.objects.values_list("username", "is_staff")] == [("admin", True)]


@pytest.mark.parametrize("name", ["AdminKari", "support.kari", "operators", "Bergen_mod"])
def test_a_title_beside_another_word_passes_for_staff(anyone, name):
    assert "staff" in refused(signing_up(anyone, name), 400, "invalid")["detail"]
