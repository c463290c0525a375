"""The lobby, accounts, profiles, leaderboards and the rules."""

from playwright.sync_api import expect

from harness.callers import PASSWORD, ok
from tests.full.web.visitor import PHONE


def test_logging_in_explains_a_refusal_and_logging_out_revokes_the_token(visit, sign_up):
    me = sign_up()
    visitor = visit("log-in")
    visitor.submit_credentials(me.username, "not the password", "Log in")
    expect(visitor.page.locator("form").get_by_role("alert")).to_contain_text("password")
    visitor.expect_logged("401")

    visitor.page.get_by_label("Password").fill(PASSWORD)
    visitor.button("Log in").click()
    visitor.link(me.username).click()
    assert len(me.read("tokens/")["results"]) == 2
    visitor.button("Log out").click()
    expect(visitor.link("Log in")).to_be_visible()
    assert len(me.read("tokens/")["results"]) == 1


def test_a_revoked_token_leaves_a_lobby_that_still_works(visit, sign_up):
    me = sign_up()
    ok(me.request("DELETE", "tokens/current/"), 204)
    visitor = visit("", me)
    expect(visitor.link("Log in")).to_be_visible()
    visitor.button("Play the computer").click()
    visitor.sees("Hand 1")
    visitor.expect_logged("401")


def test_an_invitation_by_name_arrives_in_an_open_lobby_and_can_be_declined(visit, sign_up):
    me, friend = sign_up(), sign_up("Åse")
    invited = visit("", friend)
    host = visit(f"player/{friend.username}", me)
    host.link("Invite to a match").click()
    host.button("Start match").click()

    invited.page.get_by_role("region", name="Invitations").get_by_role("link").click()
    invited.button("Decline").click()
    host.sees("This match was cancelled")
    host.sees(f"{friend.username} declined the invitation.")
    host.expect_accessible()

    host.go("")
    expect(host.region("Waiting for others")).to_have_count(0)
    host.go("news")
    host.page.get_by_role("main").get_by_role("link", name="declined the invitation").click()
    host.button("Invite again").click()
    expect(invited.region("Invitations")).to_contain_text(me.username)


def test_the_form_starts_the_match_that_it_describes(visit, sign_up):
    me = sign_up()
    visitor = visit("", me)
    choices = {"Seats": "3", "Rules": "traditional", "Opponent 1": "easy", "Opponent 2": "hard"}
    choices |= {"Time for each move": "300", "Headers near the target": "false"}
    visitor.page.get_by_text("Clock, rating and house rules").click()
    for label, value in choices.items():
        visitor.page.get_by_role("combobox", name=label).select_option(value)
    visitor.page.get_by_label("Make my draws").check()
    visitor.button("Start match").click()

    match = me.read(f"matches/{visitor.match_id}/")
    assert [seat["level"] for seat in match["seats"]] == [None, "easy", "hard"]
    assert (match["rules"]["draw"], match["rules"]["brake"]) == ("until_playable", False)
    assert (match["turn_seconds"], match["you"]["auto_draw"]) == (300, True)


def test_rated_matches_reach_the_profile_and_the_leaderboard(visit, sign_up):
    me = sign_up("Wolfeschlegelsteinhausen")
    for _ in range(26):
        match = me.create()
        version = me.do(match, "resign")["version"]
    me.see(match, after=version, wait=20)

    visitor = visit("leaderboards/cpu", viewport=PHONE)
    expect(visitor.link(me.username)).to_be_visible()
    assert visitor.fits_the_screen()
    visitor.link(me.username).click()
    expect(visitor.page.get_by_role("img", name="Chart of the rating")).to_be_visible()
    expect(visitor.link("Lost Computer")).to_have_count(25)
    expect(visitor.link("Lost Computer").first).to_contain_text("resigned.by forfeit")
    visitor.button("Show more").click()
    expect(visitor.link("Lost Computer")).to_have_count(26)
    assert visitor.fits_the_screen()


def test_names_are_text_even_when_they_look_like_markup(visit, sign_up):
    me = sign_up()
    match = me.invite(sign_up())
    me.do(match, "resign")
    record = me.see(match, "record/")
    record["seats"][1]["username"] = "<i>Kari</i>"
    imported = ok(me.post("records/", record), 201)
    visit(f"replay/{imported['id']}", me).sees("<i>Kari</i> won the match")


def test_the_rules_have_pictures_and_a_wrong_address_says_so(visit):
    visitor = visit("how-to-play", viewport=PHONE)
    expect(visitor.line).to_have_count(5)
    assert visitor.fits_the_screen()
    visitor.go("player/%E0")
    visitor.sees("No such page")
    visitor.go("player/nobody-at-all")
    visitor.sees("The link may be mistyped")
    visitor.expect_logged("404")
