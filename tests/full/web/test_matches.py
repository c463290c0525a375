"""Whole matches, from the lobby to the rematch."""

import re
import time

from playwright.sync_api import expect

from tests.full.web.visitor import PHONE


def play_to_the_end(*visitors):
    """The deals decide how long this takes, so only a log that stands still is a failure."""
    log, told, looked_at = visitors[0].page.get_by_role("log"), None, time.monotonic()
    while visitors := [visitor for visitor in visitors if visitor.take_step()]:
        if time.monotonic() > looked_at + 30:
            assert log.text_content() != told, "the match stalled"
            told, looked_at = log.text_content(), time.monotonic()


def test_a_guest_plays_the_computer_in_one_click_then_signs_up_and_keeps_the_match(visit, sign_up):
    guest = visit(viewport=PHONE)
    guest.button("Play the computer").click()
    match_id = guest.match_id
    play_to_the_end(guest)

    match = sign_up().read(f"matches/{match_id}/")
    assert match["result"]["reason"] == "target"
    assert (match["rules"]["preset"], match["seats"][1]["level"]) == ("standard", "medium")
    guest.sees(f"{['You', 'Medium'][match['result']['winner']]} won the match")
    for meter, seat in zip(guest.page.get_by_role("meter").all(), match["seats"], strict=True):
        expect(meter).to_have_attribute("aria-valuetext", f"{seat['score']} of 15")

    guest.link("Replay and review").click()
    guest.sees("Shuffle verified")
    guest.sees("mixed with its own random text")

    name = f"Bjørn-{match_id[:8]}"
    guest.link("Sign up").click()
    guest.submit_credentials(name, "a long way from home", "Sign up")
    expect(guest.page).to_have_url(re.compile(f"#/replay/{match_id}"))
    guest.page.get_by_role("navigation", name="Account").get_by_text(name).click()
    guest.sees("Match history")
    expect(guest.link("Computer (medium)")).to_have_attribute("href", f"#/replay/{match_id}")


def test_two_browsers_meet_by_link_play_and_start_a_rematch(visit):
    host = visit()
    host.page.get_by_role("combobox", name="Opponent 1").select_option("Invite by link")
    host.page.get_by_text("Clock, rating and house rules").click()
    host.page.get_by_label("Points to win").fill("4")
    host.button("Start match").click()
    host.sees("Waiting for players")
    link = host.page.get_by_label("Send this link").input_value()
    assert link == f"{host.origin}/m/{host.match_id}"

    friend = visit("nowhere")
    friend.page.goto(link)
    friend.button("Join the match").click()
    play_to_the_end(host, friend)

    verdicts = [seat.page.get_by_role("heading", name="won the match") for seat in (host, friend)]
    assert [verdict.inner_text() for verdict in verdicts].count("You won the match") == 1
    assert host.line.get_attribute("aria-label") == friend.line.get_attribute("aria-label")

    friend.button("Rematch").click()
    host.sees("A rematch has been offered.")
    host.button("Rematch").click()
    for player in (host, friend):
        player.sees("Hand 1 is dealt.")
        expect(player.page.get_by_role("button", name=re.compile(r"^\d-\d"))).to_have_count(6)
    assert host.page.url == friend.page.url != link
