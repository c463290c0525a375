import json

import pytest
from django.core.management import call_command

from harness.callers import PASSWORD, ok, refused
from harness.scenes import listed
from players.models import Player


def signing_up(anyone, username):
    return anyone.post("players/", {"username": username, "password": PASSWORD})


@pytest.mark.parametrize(
    "name",
    [
        "abc",
        "a" * 30,
        "9_lives",
        "j.r-r",
        "Σοφία",
        "Ёжик7",
        "山田太郎",
        "प्रिया",
        "น้ำฝน",
        "Li李明",
        "guest1",
        *["山水", "민수", "ゆう", "علی\u200cرضا", "ශ්\u200dරී", "അവന്\u200d"],
    ],
)
def test_a_name_of_any_script_is_kept_and_found(anyone, name):
    player = anyone.sign_up(name).player

    assert player["username"] == name
    assert anyone.read(f"players/{name}/") == player | dict.fromkeys(
        ["show_online", "following", "blocked"]
    )


@pytest.mark.parametrize(
    "name",
    [
        *["ab", "a" * 31, "_ada", ".ada", "a da", "a/da", "ada@home", "ada🙂", "ada™", "\u0301ada"],
        *["Ad\u0430", "\u0391da", "\u03b1\u0431\u0432", "\U0001d400\u0431\u0432"],
        *["ad\u200ba", "ada\u3164", "ada\ufe0f", "ad\u202ea"],
        *[
            "ad\u200ca",
            "山\u200d水",
            "علی\u200c",
            "عل\u200c\u200cی",
            "ع\u200cل",
            "山",
            "山a",
            "@ada",
        ],
        *["guest-1", "CPU-expert", "ｃｐｕ-easy"],
    ],
    ids=ascii,
)
def test_other_names_are_refused(anyone, name):
    assert [*refused(signing_up(anyone, name), 400, "invalid")["errors"]] == ["username"]


@pytest.mark.parametrize(
    ("name", "same"),
    [
        ("Bjørn", "BJØRN"),
        ("Zo\u00eb", "zoe\u0308"),
        ("Straße", "STRASSE"),
        ("Ada", "Ａｄａ"),
        ("Οδυσσευς", "ΟΔΥΣΣΕΥΣ"),
        ("İpek", "ipek"),
        ("ışık", "IŞIK"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Μάιος", "ΜΑΪΟΣ"),
        ("Ìris", "i\u0307\u0300ris"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_letter_case_and_unicode_form_make_no_difference(anyone, name, same):
    player = anyone.sign_up(name).player

    refused(signing_up(anyone, same), 409, "username_taken")
    assert anyone.read(f"players/{same}/")["id"] == player["id"]
    assert anyone.post("tokens/", {"username": same, "password": PASSWORD}).status_code == 201


@pytest.mark.parametrize("name", ["nobody", "a%00b", "%20"])
def test_an_unknown_name_is_not_found(anyone, name):
    refused(anyone.get(f"players/{name}/"), 404, "not_found")


def test_other_accents_still_tell_names_apart(anyone):
    for name in ("Jose", "José", "Zofia", "Żofia"):
        anyone.sign_up(name)


def test_two_old_accounts_that_now_collide_keep_their_spellings(anyone):
    first, second = anyone.sign_up("İpek"), anyone.sign_up()
    old = Player.objects.get(pk=second.player["id"])
    old.set_name("ipek")
    old.save()

    for spelling, owner in (("İPEK", first), ("IPEK", second), ("ıpek", first)):
        assert anyone.read(f"players/{spelling}/")["id"] == owner.player["id"]
        ok(anyone.post("tokens/", {"username": spelling, "password": PASSWORD}), 201)
    assert len(anyone.read("players/", q="ip")["results"]) == 2
    ok(second.request("PATCH", "me/", {"username": "Ipek", "current_password": PASSWORD}))
    refused(signing_up(anyone, "ıpek"), 409, "username_taken")


def test_a_name_from_an_old_dump_is_compared_like_any_other(anyone, tmp_path):
    fields = {"username": "İpek", "folded_name": "i\u0307pek", "password": "!"}
    dump = tmp_path / "old.json"
    dump.write_text(json.dumps([{"model": "players.player", "fields": fields}]))

    call_command("loaddata", dump)

    assert anyone.read("players/ipek/")["username"] == "İpek"


def test_an_at_sign_before_a_name_is_read_past(anyone, ada, bo):
    match = ada.create(opponents=[{"kind": "invite", "username": "@bjørn"}])

    assert listed(anyone, player="@Ada", opponent="@Bjørn") == [match["id"]]
    assert anyone.read("players/@ada/") == anyone.read("players/", q="@ad")["results"][0]
    ok(anyone.post("tokens/", {"username": "@Ada", "password": PASSWORD}), 201)
