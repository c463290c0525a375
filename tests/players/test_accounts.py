import re

import pytest
from django.core.management import call_command

from harness.callers import PASSWORD, Caller, ok, refused
from harness.scenes import resigned_to_cpu
from players import guest_names
from players.accounts import services as accounts
from players.models import Player
from players.tokens import services as tokens
from tests.games.database import nothing_changing, stored

NEW_PASSWORD = "a staple instead"


def logging_in(anyone, username="Ada", password=PASSWORD):
    return anyone.post("tokens/", {"username": username, "password": password})


def patch_me(caller, **body):
    return caller.request("PATCH", "me/", body)


def test_signing_up(anyone, ada):
    assert ada.read("me/") == ada.read("players/Ada/") == ada.player
    assert anyone.read("players/Ada/") == ada.player | dict.fromkeys(
        ["show_online", "following", "blocked"]
    )
    assert (ada.player["guest"], ada.player["bot"]) == (False, False)
    assert ada.player["ratings"] == {"duel": None, "table": None, "cpu": None}
    assert anyone.sign_up(bot=True).player["bot"] is True
    assert PASSWORD not in repr(stored())


@pytest.mark.parametrize(
    "password", ["sh0rt-7", "x" * 201, "password123", "4815162342", "lovelace1"]
)
def test_a_poor_password_is_refused(anyone, password):
    response = anyone.post("players/", {"username": "Lovelace", "password": password})

    assert [*refused(response, 400, "invalid")["errors"]] == ["password"]


def test_a_password_keeps_its_spaces(anyone):
    anyone.sign_up("Ada", password=f" {PASSWORD} ")

    ok(logging_in(anyone, password=f" {PASSWORD} "), 201)
    refused(logging_in(anyone), 401, "bad_credentials")


def test_a_guest_who_sets_a_name_and_a_password_keeps_their_history(anyone):
    guest = anyone.guest()
    assert guest.player["guest"]
    assert re.fullmatch(r"guest-[a-z]+-[a-z]+-\d\d", guest.username)
    match = resigned_to_cpu(guest)
    for half in ({"username": "Ada"}, {"password": PASSWORD}):
        refused(patch_me(guest, **half), 400, "invalid")

    player = ok(patch_me(guest, username="Ada", password=PASSWORD))

    assert player == guest.player | {"username": "Ada", "guest": False}
    assert guest.see(match)["seats"][0]["username"] == "Ada"
    assert anyone.read("players/Ada/stats/")["matches"] == 1
    assert guest.create()["rated"] is True
    ok(logging_in(anyone), 201)


@pytest.mark.parametrize("change", [{"username": "Augusta"}, {"password": NEW_PASSWORD}], ids=str)
@pytest.mark.parametrize("proof", [{}, {"current_password": "wrong"}], ids=str)
def test_a_full_players_change_needs_their_password(ada, change, proof):
    with nothing_changing():
        problem = refused(patch_me(ada, **change, **proof), 400, "invalid")

    assert [*problem["errors"]] == ["current_password"]


def test_a_new_name_keeps_the_tokens(anyone, ada):
    phone = Caller(anyone.http, ok(logging_in(anyone), 201)["token"])

    for name in ("ADA", "Augusta"):
        ok(patch_me(ada, username=name, current_password=PASSWORD))
        assert phone.read("me/")["username"] == name


def test_a_new_password_revokes_the_other_tokens(anyone, ada):
    phone = Caller(anyone.http, ok(logging_in(anyone), 201)["token"])

    ok(patch_me(ada, password=NEW_PASSWORD, current_password=PASSWORD))

    ok(ada.get("me/"))
    refused(phone.get("me/"), 401, "unauthenticated")
    refused(logging_in(anyone), 401, "bad_credentials")
    ok(logging_in(anyone, password=NEW_PASSWORD), 201)


@pytest.mark.parametrize(
    ("method", "change"), [("PATCH", {"password": "a thief's own choice"}), ("DELETE", {})]
)
def test_a_change_that_gave_the_old_password_does_not_outlive_a_reset(
    anyone, ada, bo, monkeypatch, method, change
):
    match = ada.invite(bo)
    confirm = tokens.confirm_password

    def meanwhile_it_is_reset(*arguments):
        confirm(*arguments)
        owner = Player.objects.named("Ada")
        accounts.change(owner, username=None, password=NEW_PASSWORD, keeping=None)

    monkeypatch.setattr(tokens, "confirm_password", meanwhile_it_is_reset)

    refused(ada.request(method, "me/", change | {"current_password": PASSWORD}), 400, "invalid")
    ok(logging_in(anyone, password=NEW_PASSWORD), 201)
    assert bo.see(match)["status"] == "active"


def test_a_password_from_the_command_line_revokes_tokens_too(anyone, ada, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)

    call_command("changepassword", "Ada")

    refused(ada.get("me/"), 401, "unauthenticated")
    ok(logging_in(anyone, password=NEW_PASSWORD), 201)


def test_a_ban_revokes_tokens_and_is_told_only_to_whoever_knows_the_password(anyone, ada, bo):
    wrong = refused(logging_in(anyone, password="wrong"), 401, "bad_credentials")

    accounts.set_banned(Player.objects.named("Ada"), True)

    for name in ("Ada", "nobody", anyone.guest().username):
        assert logging_in(anyone, name, password="wrong").json() == wrong
    refused(logging_in(anyone), 403, "banned")
    invitation = {"opponents": [{"kind": "invite", "username": "Ada"}]}
    refused(bo.post("matches/", invitation), 400, "invalid")
    accounts.set_banned(Player.objects.named("Ada"), False)
    refused(ada.get("me/"), 401, "unauthenticated")
    ok(logging_in(anyone), 201)


def test_guests_get_longer_numbers_once_the_short_ones_are_taken(anyone, monkeypatch):
    monkeypatch.setattr(guest_names.secrets, "choice", min)
    monkeypatch.setattr(guest_names.secrets, "randbelow", lambda _: 0)
    names = [anyone.guest().username for _ in range(2)]
    assert names == ["guest-amber-badger-10", "guest-amber-badger-100"]


def test_a_new_account_can_name_its_first_device(anyone):
    (token,) = anyone.sign_up(device="Firefox, Android").read("tokens/")["results"]
    assert token["name"] == "Firefox, Android"
