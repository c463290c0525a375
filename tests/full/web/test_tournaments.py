import csv
import re

from playwright.sync_api import expect

from harness.callers import ok
from harness.tournaments import Event
from tests.full.web.visitor import PHONE

HOSTILE_NAME = '=1+1;@x <img src=x onerror="alert(1)">'


def test_an_evening_from_the_form_to_the_download(visit, sign_up):
    host, friend = sign_up("Åse"), sign_up()
    organiser = visit("tournaments", host)
    page = organiser.page
    page.get_by_label("Name").fill(HOSTILE_NAME)
    page.get_by_label("I am playing too").uncheck()
    page.get_by_text("Start, clock, rounds").click()
    listed, rated = page.get_by_label("Listed, for anyone"), page.get_by_label("Rated")
    rated.check()
    listed.uncheck()
    expect(rated).to_be_disabled()
    expect(rated).not_to_be_checked()
    listed.check()
    organiser.expect_accessible()
    organiser.button("Create tournament").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE_NAME)
    expect(organiser.button("Start now")).to_be_disabled()
    link = page.url.partition("#/")[2]
    path = f"tournaments/{link.partition('/')[2]}/"

    guest = visit(link, viewport=PHONE)
    guest.button("Join").click()
    guest.sees("You are entered")
    friend.post(f"{path}join/")
    organiser.sees(friend.username)
    organiser.expect_accessible()
    organiser.button("Start now").click()

    match = {"id": guest.match_id}
    organiser.sees("Round 1 of 1 is being played")
    expect(organiser.link("Watch")).to_have_attribute("href", f"#/match/{match['id']}")
    friend.do(match, "resign")
    guest.sees("Going back to the tournament")
    guest.page.wait_for_url(re.compile("#/tournament/"))
    expect(guest.page.get_by_role("heading", name=re.compile(r"guest-[\w-]+ won"))).to_be_visible()
    guest.expect_accessible()

    with page.expect_download() as download:
        organiser.button("Download as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["rank"], row["points"]) for row in rows] == [("1", "1"), ("2", "0")]
    assert rows[1]["name"] == friend.username
    assert rows[0]["tournament"] == """'=1+1;'@x <img src=x onerror="alert(1)">"""

    organiser.link("Replay").click()
    organiser.link("Back to the tournament").click()
    organiser.link("Tournaments").click()
    expect(organiser.link(HOSTILE_NAME)).to_contain_text("Finished")


def test_someone_alone_is_at_a_table_in_two_clicks(visit, sign_up):
    me = sign_up()
    player = visit("", me)
    player.link("Tournaments").click()
    player.button("Take on every level").click()
    # One of the five has a bye, and is then seated after the break.
    player.page.wait_for_url(re.compile("#/match/"), timeout=90_000)
    player.sees("Tournament round")
    expect(player.button("Hint")).to_have_count(0)
    # Or its CPUs would play on beside the later tests.
    tournament = me.read(f"matches/{player.match_id}/")["tournament"]
    ok(me.post(f"tournaments/{tournament['id']}/cancel/"))


def test_a_round_calls_an_entrant_from_any_page_but_only_once(visit, sign_up):
    person, rival = sign_up(), sign_up()
    event = Event(rival, rules={}, visibility="unlisted").enter(person, rival, sign_up(), sign_up())
    player = visit("how-to-play", person)
    event.start()
    match = event.match_of(person)
    assert player.match_id == match["id"]

    player.go(f"tournament/{event.id}")
    expect(player.link("Go to your table")).to_be_visible()
    for running in event.matches():
        event.seated_at(running)[0].do(running, "resign")
    expect(player.page.get_by_role("heading", name=re.compile(r"begins in 0:\d\d"))).to_be_visible()
    player.button("Withdraw").click()
    player.page.get_by_role("dialog").get_by_role("button", name="Withdraw").click()
    player.sees("You are withdrawn")
    event.do(rival, "cancel")
    player.sees("This tournament was cancelled")
