import pytest

from tests.support.callers import PASSWORD, refused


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
    ],
)
def test_a_name_of_any_script_is_kept_and_found(anyone, name):
    player = anyone.sign_up(name).player

    assert player["username"] == name
    assert anyone.read(f"players/{name}/") == player | {"show_online": None}


@pytest.mark.parametrize(
    "name",
    [
        *["ab", "a" * 31, "_ada", ".ada", "a da", "a/da", "ada@home", "ada🙂", "ada™", "\u0301ada"],
        *["Ad\u0430", "\u0391da", "\u03b1\u0431\u0432", "\U0001d400\u0431\u0432"],
        *["ad\u200ba", "ada\u3164", "ada\ufe0f", "ad\u202ea"],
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
    ],
)
def test_letter_case_and_unicode_form_make_no_difference(anyone, name, same):
    player = anyone.sign_up(name).player

    refused(signing_up(anyone, same), 409, "username_taken")
    assert anyone.read(f"players/{same}/") == player
    assert anyone.post("tokens/", {"username": same, "password": PASSWORD}).status_code == 201


@pytest.mark.parametrize("name", ["nobody", "a%00b", "%20"])
def test_an_unknown_name_is_not_found(anyone, name):
    refused(anyone.get(f"players/{name}/"), 404, "not_found")
