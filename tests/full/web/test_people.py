"""Search, ranks, blocks and reports, and the settings page."""

import json

from playwright.sync_api import expect

from harness.callers import PASSWORD, ok, refused
from harness.processes import eventually


def section(visitor, name):
    return visitor.page.get_by_role("region", name=name, exact=True)


def test_a_player_is_found_blocked_and_reported(visit, sign_up):
    me, other, hiding = sign_up(), sign_up("Özlem"), sign_up("Özlem")
    ok(hiding.request("PATCH", "me/", {"show_online": False}))
    match = me.invite(other)
    visitor = visit("players", me)

    visitor.page.get_by_label("Name begins with").fill("@öZL")
    visitor.sees("2 players")
    other.read("me/")
    visitor.page.get_by_label("Online now").check()
    expect(visitor.link(hiding.username)).to_be_hidden()
    visitor.expect_accessible()
    visitor.link(other.username).click()
    visitor.button("Report").wait_for()
    visitor.page.go_back()
    expect(visitor.page.get_by_label("Online now")).to_be_checked()
    visitor.link(other.username).click()

    visitor.button("Report").click()
    dialog = visitor.page.get_by_role("dialog")
    dialog.get_by_label("Reason").select_option("Stalling")
    dialog.get_by_label("Match").select_option(index=1)
    visitor.expect_accessible()
    visitor.button("Send report").click()
    visitor.sees("An operator will look")
    (report,) = me.read("me/export/")["reports"]
    assert (report["reason"], report["match_id"]) == ("stalling", match["id"])

    visitor.button("Block").click()
    dialog.get_by_role("button", name="Block").click()
    expect(visitor.button("Unblock")).to_be_visible()
    visitor.go("settings")
    visitor.button(f"Unblock: {other.username}").click()
    visitor.sees("Nobody. You can block")
    assert me.read("me/blocks/")["results"] == []


def test_a_rank_shows_on_the_profile_and_the_board_until_matches_are_left_open(visit, sign_up):
    me = sign_up()
    for _ in range(10):
        me.do(me.create(), "resign")
    rank = eventually(lambda: (me.read("me/")["ratings"]["cpu"] or {}).get("rank"))
    visitor = visit(f"player/{me.username}", me)

    visitor.link(f"Rank {rank}").click()

    expect(visitor.page.locator("tr[aria-current]")).to_contain_text(f"{me.username} (you)")
    visitor.expect_accessible()
    for _ in range(3):
        me.create()
    visitor.go(f"player/{me.username}")
    visitor.sees("Not ranked: more than two rated matches")
    visitor.go(f"match/{me.create()['id']}")
    visitor.sees("It is unrated because three rated matches against the computer were still")


def test_settings_change_the_account(visit, sign_up):
    me = sign_up()
    login = {"username": me.username, "password": PASSWORD, "name": "<i>tablet</i>"}
    tablet = {"Authorization": f"Bearer {ok(me.post('tokens/', login), 201)['token']}"}
    visitor = visit("settings", me)

    visitor.page.get_by_label("<i>tablet</i>").click()
    eventually(lambda: me.get("me/", tablet).status_code == 401)
    visitor.expect_accessible()
    visitor.page.get_by_label("Show when I am online").uncheck()
    visitor.sees("never appear online")
    section(visitor, "Name").get_by_label("Username").fill(f"{me.username}x")
    section(visitor, "Name").get_by_label("Current password").fill(PASSWORD)
    visitor.button("Change name").click()
    visitor.sees("Name changed")
    expect(visitor.link(f"{me.username}x")).to_be_visible()
    section(visitor, "Password").get_by_label("Current password").fill(PASSWORD)
    section(visitor, "Password").get_by_label("New password").fill("a quite different phrase")
    visitor.button("Change password").click()
    visitor.sees("Password changed")
    assert me.read("me/")["show_online"] is False

    section(visitor, "Delete account").get_by_label("password").fill("a quite different phrase")
    visitor.button("Delete account").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    visitor.sees("Your account is deleted")
    refused(me.get("me/"), 401, "unauthenticated")
    # Deleting the account ends the wait on its inbox with a 401, which may or may not be seen.
    visitor.may_have_logged("401")


def test_an_export_is_downloaded_and_imported_again(visit, sign_up, tmp_path):
    me = sign_up()
    for _ in range(2):
        me.do(me.create(rated=False), "resign")
    visitor = visit("settings", me)

    for name in ("Account", "Matches"):
        with visitor.page.expect_download() as download:
            visitor.button(name).click()
        download.value.save_as(tmp_path / name)
    assert json.loads((tmp_path / "Account").read_text())["player"]["id"] == me.player["id"]
    imports = section(visitor, "Import")
    imports.get_by_label("A record, or an export").set_input_files(tmp_path / "Matches")
    imports.get_by_role("button", name="Import").click()

    visitor.sees("Imported 2 of 2 records")
    expect(imports.get_by_role("listitem")).to_have_count(2)
    imports.get_by_role("button", name="Delete").first.click()
    expect(imports.get_by_role("listitem")).to_have_count(1)
    assert len(me.read("matches/", imported=True)["results"]) == 1
