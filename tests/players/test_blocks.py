from harness.callers import PASSWORD, ok, refused
from harness.scenes import every_page
from players.accounts.selectors import player_named
from players.blocks import api


def blocked_by(caller):
    return sorted(every_page(caller, "me/blocks/", limit=1), key=lambda player: player["username"])


def test_blocking_and_unblocking_can_be_repeated(ada, bo, cy):
    for name in ("bjørn", "BJØRN", "Cyrus"):
        ok(ada.request("PUT", f"me/blocks/{name}/"), 204)
    assert (blocked_by(ada), blocked_by(bo)) == (
        [ada.read("players/Bjørn/"), ada.read("players/Cyrus/")],
        [],
    )

    for _ in range(2):
        ok(ada.request("DELETE", "me/blocks/Bjørn/"), 204)

    assert blocked_by(ada) == [ada.read("players/Cyrus/")]


def test_only_another_existing_player_can_be_blocked(ada):
    refused(ada.request("PUT", "me/blocks/Ada/"), 400, "invalid")
    refused(ada.request("PUT", "me/blocks/nobody/"), 404, "not_found")


def test_a_player_who_is_deleted_just_then_is_not_blocked(ada, bo, monkeypatch):
    found = player_named("Bjørn")
    ok(bo.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    monkeypatch.setattr(api, "player_named", lambda _: found)

    refused(ada.request("PUT", "me/blocks/Bjørn/"), 404, "not_found")
