"""News, invitations and results reach a player on any page, and stay until they are seen."""

import re

from playwright.sync_api import expect

from harness.callers import PASSWORD, ok
from harness.processes import eventually
from harness.scenes import invited, won_by
from tests.full.web.visitor import SMALL_PHONE


def bell(visitor):
    return visitor.page.locator("#bell a")


def test_a_decline_waits_at_the_top_of_the_lobby_and_someone_else_can_be_asked(visit, sign_up):
    me, busy, other = sign_up(), sign_up("busy"), sign_up("other")
    busy.do(me.create(opponents=[invited(busy)], rules={"target": 7}), "leave")
    host = visit("", me, viewport=SMALL_PHONE)
    word = host.region("News").get_by_role("link", name=f"{busy.username} declined the invitation.")
    expect(word).to_be_in_viewport()
    expect(bell(host)).to_have_accessible_name("News, 1 unread")
    host.page.reload()
    host.expect_accessible()

    word.click()
    expect(bell(host)).to_have_accessible_name("News")
    eventually(lambda: me.read("me/news/")["unread"] == 0)
    host.page.get_by_text("Ask someone else").click()
    host.page.get_by_label("Username").fill(other.username)
    host.page.keyboard.press("Enter")
    (invitation,) = eventually(lambda: other.read("me/inbox/")["invitations"])
    assert invitation["rules"]["target"] == 7


def test_an_invitation_a_rematch_and_a_result_show_on_another_page(visit, sign_up):
    me, rival = sign_up(), sign_up("rival")
    phone, laptop = visit("leaderboards", me), visit("puzzles", me)
    match = rival.create(opponents=[invited(me)], turn_seconds=30)
    expect(phone.reminder).to_contain_text(
        re.compile(rf"{rival.username} invites you\s*1[45]:\d\d")
    )
    me.do(match, "join")
    rival.do(match, "resign")
    expect(phone.reminder).to_contain_text(f"You won against {rival.username}.")
    expect(bell(laptop)).to_have_accessible_name("News, 2 unread")
    ok(rival.send(match, "rematch"), 201)
    expect(phone.reminder).to_contain_text(f"{rival.username} offers a rematch")

    bell(phone).click()
    expect(phone.page.get_by_role("main").get_by_role("listitem")).to_have_count(4)
    expect(phone.page.get_by_text("Nothing yet.")).to_be_hidden()
    for device in (phone, laptop):
        expect(bell(device)).to_have_accessible_name("News")


def test_news_that_is_seen_out_of_turn_leaves_the_older_unread(visit, sign_up):
    me, rival = sign_up(), sign_up("rival")
    older, newer = won_by(me, rival), won_by(me, rival)
    player = visit(f"match/{newer['id']}", me)
    player.sees("Your rating stays as it was: a forfeit in the first hand")
    expect(bell(player)).to_have_accessible_name("News, 2 unread")
    player.go(f"match/{older['id']}")
    eventually(lambda: me.read("me/news/")["unread"] == 0)


def test_a_table_opens_with_no_connection_and_its_resignation_outlasts_the_tab(visit, lesson):
    match, me, _ = lesson
    player = visit(f"match/{match['id']}", me)
    expect(player.button("1-2")).to_be_enabled()
    player.go("")
    player.region("Your turn").wait_for()
    player.page.context.set_offline(True)
    player.go("players")
    player.sees("Waiting for the server")
    player.go(f"match/{match['id']}")
    player.button("Resign").click()
    player.button("Yes, resign").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.page.wait_for_function("localStorage['bergen.outbox']?.includes('matchId')")
    player.page.close()

    player.page.context.set_offline(False)
    assert me.see(match)["status"] == "active"
    player.new_tab("")
    eventually(lambda: me.see(match)["seats"][0]["forfeit"] == "resigned")
    player.expect_logged("ERR_INTERNET_DISCONNECTED")


def test_a_name_that_was_changed_elsewhere_is_taken_up(visit, sign_up):
    me = sign_up()
    device = visit("leaderboards", me)
    device.page.wait_for_load_state("networkidle")
    new_name = f"new{me.username}"
    ok(me.request("PATCH", "me/", {"username": new_name, "current_password": PASSWORD}))
    device.link(me.username).click()
    expect(device.page.get_by_role("heading", level=1)).to_have_text(new_name)
    expect(device.page.get_by_role("banner")).to_contain_text(new_name)


def test_what_one_player_saw_is_still_news_for_the_next_in_that_browser(visit, sign_up):
    first, second = sign_up(), sign_up("second")
    visitor = visit(f"match/{won_by(first, second)['id']}", first)
    eventually(lambda: first.read("me/news/")["unread"] == 0)
    visitor.go("settings")
    visitor.button("Log out").click()
    visitor.link("Log in").first.click()
    visitor.submit_credentials(second.username, PASSWORD, "Log in")
    expect(bell(visitor)).to_have_accessible_name("News, 1 unread")


def test_an_invitation_is_listed_once_and_its_end_becomes_news(visit, sign_up):
    me, host = sign_up(), sign_up("host")
    lobby = visit("", me)
    lobby.page.wait_for_load_state("networkidle")
    host.create(opponents=[invited(me)])
    expect(lobby.region("Invitations")).to_contain_text(host.username)
    expect(bell(lobby)).to_have_accessible_name("News, 1 unread")
    expect(lobby.region("News")).to_have_count(0)
    ok(host.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    expect(lobby.region("News")).to_contain_text("was called off")


def test_another_device_is_told_that_the_account_is_deleted(visit, sign_up):
    me = sign_up()
    device = visit("leaderboards", me)
    device.page.wait_for_load_state("networkidle")
    ok(me.request("DELETE", "me/", {"current_password": PASSWORD}), 204)
    expect(device.reminder).to_have_text("Your account is deleted")
    device.may_have_logged("401")
