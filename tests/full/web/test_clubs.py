"""Friends, table talk and clubs, as their members use them."""

import secrets
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from harness.callers import PASSWORD, ok
from harness.clubs import Society
from harness.scenes import won_by
from harness.tournaments import Event

NAME = "<b>Ærø</b> & co"


def test_a_newcomer_follows_an_admins_link_signs_up_and_plays(visit, sign_up):
    founder = sign_up()
    admin = visit("clubs", founder)
    admin.page.get_by_role("textbox", name="Name").fill(NAME)
    admin.page.get_by_label("Description").fill("<i>Thursdays</i>")
    admin.button("Create club").click()
    link = admin.page.get_by_label("Whoever opens this link").input_value()
    admin.page.get_by_text("Set up a club match").click()
    admin.button("Start match").click()
    admin.sees("Waiting for players")

    newcomer, name = visit("nowhere"), f"new{secrets.token_hex(4)}"
    newcomer.page.goto(link)
    newcomer.link("Sign up to join").click()
    newcomer.submit_credentials(name, PASSWORD, "Sign up")
    newcomer.sees("<i>Thursdays</i>")
    expect(newcomer.page.get_by_role("heading", level=1)).to_have_text(NAME)
    assert "/join/" not in newcomer.page.url
    club_page = newcomer.page.url
    newcomer.region("Open tables").get_by_role("link").click()
    newcomer.button("Join the match").click()
    newcomer.sees("Hand 1")
    founder.do({"id": newcomer.match_id}, "resign")

    admin.page.goto(club_page)
    expect(admin.region("Standings").get_by_role("row").nth(1)).to_contain_text(name)
    admin.expect_accessible()
    admin.button(f"Remove: {name}").click()
    admin.page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    admin.sees("1 member")
    newcomer.page.goto(link)
    newcomer.sees("An admin has removed you")
    newcomer.page.goto(club_page)
    newcomer.sees("This club is closed.")
    newcomer.expect_logged("403")


def test_standings_go_by_month_and_a_club_can_be_reported(visit, sign_up):
    founder, member = sign_up(), sign_up()
    club = Society(founder, member, open=True)
    won_by(member, founder, club=club.id)
    visitor = visit(f"club/{club.id}", sign_up())
    rows = visitor.region("Standings").get_by_role("row")
    for index, count in ((2, 0), (1, 3)):
        visitor.page.get_by_label("Period").select_option(index=index)
        expect(rows).to_have_count(count)
    visitor.button("Report").click()
    visitor.button("Send report").click()
    visitor.sees("An operator will look")
    visitor.button("Join the club").click()
    visitor.sees("3 members")


def test_club_night_is_moved_in_local_time_and_a_stranger_is_offered_to_log_in(visit, sign_up):
    host, day = sign_up(), (datetime.now(UTC) + timedelta(days=9)).date()
    event = Event(host, starts_at=f"{day}T10:00Z")
    organiser = visit(f"tournament/{event.id}", host, timezone_id="Asia/Tokyo", locale="en-GB")
    organiser.sees("19:00")
    organiser.page.get_by_text("Change the tournament").click()
    start = organiser.page.get_by_label("Starts by itself")
    start.fill("2020-01-01T20:30")
    organiser.button("Save changes").click()
    organiser.sees("This time has passed.")
    start.fill(f"{day}T20:30")
    organiser.page.get_by_label("Every week").check()
    organiser.expect_accessible()
    organiser.button("Save changes").click()
    organiser.sees("every week")
    moved = event.see()
    assert (moved["starts_at"], moved["time_zone"]) == (f"{day}T11:30:00.000Z", "Asia/Tokyo")
    assert moved["rules"]["target"] == 2
    organiser.expect_logged("400")

    stranger = visit(f"tournament/{event.id}")
    expect(stranger.link("Log in to join")).to_be_visible()
    event.do(host, "cancel")
    stranger.sees("Its organiser called it off")


def test_a_followed_player_who_is_online_is_invited_in_a_click(visit, sign_up):
    me, friend = sign_up(), sign_up()
    visitor = visit(f"player/{friend.username}", me)
    visitor.button("Follow").click()
    expect(visitor.button("Unfollow")).to_be_visible()
    visitor.go("")
    visitor.region("Friends online").get_by_role("button", name="Invite").click()
    assert friend.see({"id": visitor.match_id})["seats"][1]["kind"] == "invite"


@pytest.mark.parametrize("sockets", [True, False])
def test_a_remark_shows_by_its_seat_for_a_moment_unless_muted(visit, lesson, sockets):
    match, me, rival = lesson
    player = visit(f"match/{match['id']}", me, sockets=sockets)
    own, theirs = (player.page.locator(f".seats .seat-{seat} .remark") for seat in (0, 1))

    def say(words):
        player.button("Say something").click()
        player.button(words).click()
        expect(own).to_have_text(words)

    player.page.wait_for_timeout(1000)
    say("Good luck!")
    ok(rival.send(match, "remarks", {"phrase": "thanks"}), 201)
    expect(theirs).to_have_text("Thanks!")
    expect(theirs).to_have_count(0)

    player.button("Say something").click()
    player.page.get_by_label("Mute other people's remarks").check()
    player.page.keyboard.press("Escape")
    ok(rival.send(match, "remarks", {"phrase": "oops"}), 201)
    say("Hello!")
    assert theirs.count() == 0
