"""What a visitor did or typed takes effect, or they are told why not."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from harness.callers import PASSWORD
from tests.full.web.scenes import first_held, hold, lose_the_answer, move, play_a_hand

# Both presses fall within one task, so a slow machine cannot put time between them.
PRESS_TWICE = """(button) => {
    button.click();
    document.activeElement.click();
    return [...document.querySelectorAll(".rack button")].map((tile) => tile.disabled);
}"""


def test_a_move_made_offline_outlasts_the_page_and_one_met_by_silence_a_reload(visit, lesson):
    match, me, rival = lesson
    player = visit(f"match/{match['id']}", me, sockets=False)
    expect(player.button("1-2")).to_be_enabled()
    player.page.context.set_offline(True)
    player.button("1-2").click()
    player.link("Rules").click()
    expect(player.reminder).to_contain_text("Sending your move")
    player.page.context.set_offline(False)
    move(rival, match)

    player.go(f"match/{match['id']}")
    hold(player.page, "**/moves/", times=None)
    player.button("2-4").click()
    player.button("Right end").click()
    player.sees("Sending your move…")
    player.page.route("**/moves/", lambda route: route.continue_())
    player.page.reload()
    player.sees("You played 2-4 on the right.")
    player.expect_logged("ERR_INTERNET_DISCONNECTED")


def test_a_move_that_fails_after_a_reload_is_reported_and_can_be_made_again(visit, lesson):
    match, me, _ = lesson
    player = visit(f"match/{match['id']}", me, sockets=False)
    hold(player.page, "**/moves/", times=None)
    player.button("1-2").click()
    player.page.reload()
    player.sees("Sending your move…")

    player.page.route("**/moves/", lambda route: route.fulfill(status=500))
    player.sees("Your move (1-2) was not made.")
    expect(player.button("1-2")).to_be_enabled()
    player.expect_logged("500")


def test_a_guest_who_signs_up_from_their_profile_comes_back_to_it(visit, sign_up):
    guest, name = sign_up().guest(), f"named{secrets.token_hex(4)}"
    visitor = visit(f"player/{guest.username}", guest)
    visitor.link("Sign up to keep these").click()
    visitor.submit_credentials(name, PASSWORD, "Sign up")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(name)


def test_a_double_press_on_next_hand_leads_nothing_and_back_closes_a_question(visit, sign_up):
    accounts = [sign_up(), sign_up()]
    match = play_a_hand(*accounts)
    leader = accounts[match["turn"]]
    player = visit("how-to-play", leader)
    player.go(f"match/{match['id']}")
    assert player.button("Next hand").evaluate(PRESS_TWICE) == [True] * 6
    player.sees("Your lead.")
    assert leader.see(match)["version"] == match["version"]

    player.button("Resign").click()
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_the_match_form_names_what_is_wrong_and_keeps_what_was_typed(visit, sign_up):
    me, friend = sign_up(), sign_up()
    visitor = visit("", me)
    page = visitor.page
    folded = page.get_by_text("Clock, rating and house rules")
    target = page.get_by_label("Points to win")
    refusal = page.get_by_role("alert").filter(has_text=":")

    folded.click()
    target.fill("150")
    page.get_by_role("combobox", name="Rules").select_option("short")
    expect(target).to_have_value("150")
    folded.click()
    visitor.button("Start match").click()
    expect(refusal).to_contain_text(re.compile("^Points to win: .*100"))
    expect(target).to_be_focused()
    target.fill("12")

    page.get_by_role("combobox", name="Seats").select_option("3")
    page.get_by_role("combobox", name="Opponent 1").select_option("Invite by link")
    page.get_by_role("combobox", name="Time for each move").select_option("30")
    visitor.sees("neither listed nor rated. The table closes if it is not full within 2 minutes.")
    for tick in ("Rated, if", "Listed, for"):
        expect(page.get_by_label(tick)).not_to_be_checked()

    for number, name in ((1, friend.username), (2, "nobody-at-all")):
        page.get_by_role("combobox", name=f"Opponent {number}").select_option("Invite by name")
        page.get_by_label(f"Username of opponent {number}").fill(name)
    expect(page.get_by_label("Listed, for")).to_be_checked()
    visitor.button("Start match").click()
    expect(refusal).to_contain_text("Username of opponent 2 (“nobody-at-all”):")
    visitor.expect_logged("400")


def test_logging_in_leads_back_to_an_invitation_and_leaving_it_asks_first(visit, sign_up):
    host, me = sign_up(), sign_up()
    match = host.create(opponents=[{"kind": "invite", "username": me.username}, {"kind": "open"}])
    visitor = visit(f"match/{match['id']}")
    visitor.page.get_by_role("navigation", name="Account").get_by_text("Log in").click()
    visitor.submit_credentials(me.username, PASSWORD, "Log in")
    expect(visitor.page).to_have_title(re.compile("^You are invited"))
    visitor.expect_accessible()
    visitor.button("Join the match").click()

    visitor.button("Give up the seat").click()
    visitor.sees("cancels the match for everyone")
    visitor.button("Stay").click()
    assert host.see(match)["status"] == "waiting"
    host.do(match, "leave")


def test_leaving_leads_to_the_lobby_though_the_news_of_it_overtakes_its_answer(visit, sign_up):
    me, held = sign_up(), []
    match = me.create(opponents=[{"kind": "open"}], visibility="unlisted")
    host = visit(f"match/{match['id']}", me)
    host.page.route("**/leave/", lambda route: held.append((route, route.fetch())))
    host.button("Cancel the match").click()
    # The pause is the page's time to act on the news.
    leaving, answer = first_held(host.page, held, pause=500)

    leaving.fulfill(response=answer)

    host.sees("Meet someone")


@pytest.mark.parametrize("as_guest", [True, False])
def test_a_sign_up_whose_answer_is_lost_still_ends_in_an_account(visit, sign_up, as_guest):
    name = f"lost{secrets.token_hex(4)}"
    visitor = visit("sign-up/how-to-play", sign_up().guest() if as_guest else None)
    visitor.page.route(re.compile("/(me|players)/$"), lose_the_answer, times=1)
    visitor.submit_credentials(name, PASSWORD, "Sign up")
    if not as_guest:
        visitor.sees("The server cannot be reached.")
        visitor.button("Sign up").click()
    visitor.sees("How to play Bergen")
    expect(visitor.link(name)).to_be_visible()
    visitor.expect_logged("ERR_FAILED" if as_guest else "Failed to load")
