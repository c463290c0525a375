"""Whatever happens to a match, and whichever page is open, the page says so."""

import re

from playwright.sync_api import expect

from harness.callers import PASSWORD, Caller, ok
from harness.tampering import LONG_AGO, alter
from tests.full.web.scenes import LESSON, deal, move, play_a_hand, start_lesson
from tests.full.web.visitor import SMALL_PHONE

CALL_OFF = (
    "from games.lobby.services.seating import call_off; call_off(__import__('uuid').UUID({!r}))"
)


def test_the_end_of_a_hand_gives_way_to_the_end_of_the_match(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = play_a_hand(me, rival)
    player = visit(f"match/{match['id']}", me)
    expect(player.button("Next hand")).to_be_visible()
    player.button("Resign").click()
    rival.do(match, "resign")

    player.sees("You won the match")
    expect(player.button("Next hand")).to_have_count(0)
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    standings = player.page.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(standings).to_contain_text([f"1st{me.username}", f"2nd{rival.username}resigned"])


def test_running_out_of_time_is_warned_of_and_then_shown(visit, sign_up):
    me, rival = sign_up(), sign_up()
    player = visit("nowhere", me)
    player.sees("No such page")
    match = start_lesson(me, rival, turn_seconds=8)
    player.go(f"match/{match['id']}")
    player.sees("Your time is nearly up.")
    player.sees("You ran out of time.", timeout=30_000)
    player.sees(f"{rival.username} won the match")


def test_a_spectator_is_taken_on_to_the_next_hand(visit, sign_up):
    accounts = [sign_up(), sign_up()]
    match = accounts[0].invite(accounts[1], rules={"target": 50, "tiles_each": 3})
    spectator = visit(f"match/{match['id']}")
    spectator.sees("Watching")
    while not match["hand_result"]:
        match = move(accounts[match["turn"]], match)
    spectator.sees("Hand 2 is dealt.")


def test_a_member_who_reads_the_rules_is_told_of_a_guest_at_their_quick_table(
    visit, sign_up, service
):
    me, guest = sign_up(), Caller.at(service.url).guest()
    player = visit("", me, viewport=SMALL_PHONE)
    player.page.get_by_role("combobox", name="Game").select_option("traditional")
    player.button("Quick match").click()
    player.sees(re.compile(r"The table closes in [12]:\d\d"))
    player.button("Menu").click()
    player.link("Rules").click()
    expect(player.reminder).to_contain_text("Waiting for players")

    match = ok(guest.post("matches/quick/", {"preset": "traditional"}))
    expect(player.page).to_have_title(re.compile("^(Your turn|Your match has begun) · How to play"))
    while match["turn"] == 1:
        match = move(guest, match)
    expect(player.reminder).to_contain_text(re.compile(rf"Against {guest.username}\.\d:\d"))
    expect(player.button("Play the computer")).to_have_count(0)
    expect(player.link("Back to your match")).to_have_attribute("href", f"#/match/{match['id']}")

    player.go("")
    expect(player.region("Your turn")).to_contain_text(re.compile(r"\d:\d\d left"))
    expect(player.region("Your turn")).to_be_in_viewport(ratio=1)
    player.link("Go to the table").click()
    expect(player.next_steps.first).to_be_visible()
    expect(player.reminder).to_be_empty()


def test_a_guest_can_follow_a_link_to_a_table_that_takes_guests(visit, sign_up):
    wanted = {"preset": "short", "turn_seconds": 300, "with_guests": True}
    match = ok(sign_up().post("matches/quick/", wanted), 201)
    visitor = visit(f"match/{match['id']}")
    visitor.button("Join the match").click()
    visitor.sees("Hand 1 is dealt")


def test_a_match_that_begins_on_the_others_turn_is_told_even_after_a_failure(visit, sign_up):
    me, rival = sign_up(), sign_up()
    player = visit("nowhere", me)
    player.page.route("**/me/inbox/*", lambda route: route.fulfill(status=500))
    player.page.reload()
    player.sees("The server cannot be reached.")
    player.page.unroute_all(behavior="wait")
    rival.invite(me, deals=[deal(LESSON)], turn_seconds=300)
    expect(player.reminder).to_contain_text(f"Against {rival.username}")
    player.expect_logged("500")


def test_those_left_at_a_quick_table_are_queued_again(visit, sign_up):
    host, me = sign_up(), sign_up()
    first = ok(host.post("matches/quick/", {"seats": 4, "preset": "short"}), 201)
    player = visit("", me)
    player.page.get_by_role("combobox", name="Table for").select_option("4")
    player.page.get_by_role("combobox", name="Game").select_option("short")
    player.button("Quick match").click()
    assert player.match_id == first["id"]
    player.sees("Waiting for players")

    host.do(first, "leave")
    player.sees(f"{host.username} withdrew before the deal. You are in the queue again.")
    assert [match["id"] for match in me.read("me/inbox/")["waiting"]] == [player.match_id]
    player.button("Give up the seat").click()
    player.sees("Meet someone")


def test_an_operators_cancellation_is_called_that(visit, lesson, service):
    match, me, _ = lesson
    player = visit(f"match/{match['id']}", me)
    expect(player.button("1-2")).to_be_enabled()
    service.output_of("shell", "-c", CALL_OFF.format(match["id"]))
    for _ in ("as it happens", "after a reload"):
        player.sees("An operator of this service called it off.")
        player.never_mentions(re.compile("First place|Rematch|Replay|Resign"))
        player.page.reload()
    player.go(f"replay/{match['id']}")
    player.sees("There is no replay")
    player.expect_logged("409")


def test_a_table_that_nobody_came_to_says_so_and_can_be_laid_again(visit, sign_up, service):
    me = sign_up()
    match = me.create(opponents=[{"kind": "open"}], visibility="unlisted", turn_seconds=30)
    host = visit(f"match/{match['id']}", me)
    host.sees("The table closes in")
    alter(service, match, f"deadline = {LONG_AGO}")

    host.sees("The seats were not all taken in time.")
    host.button("Start again").click()
    host.sees("Waiting for players")
    (again,) = me.read("me/inbox/")["waiting"]
    assert (again["visibility"], again["turn_seconds"]) == ("unlisted", 30)


def test_the_offer_of_a_rematch_follows_what_becomes_of_it(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = me.invite(rival)
    me.do(match, "resign")
    player = visit(f"replay/{match['id']}", me)

    offer = ok(rival.send(match, "rematch"), 201)
    player.sees("A rematch has been offered.")
    rival.do(offer, "leave")
    player.sees(f"The rematch is off. {rival.username} withdrew")

    player.go(f"match/{match['id']}")
    offer = ok(rival.send(match, "rematch"), 201)
    player.sees("A rematch has been offered.")
    me.do(offer, "join")
    player.sees("The rematch is being played.")
    rival.do(offer, "resign")
    player.sees("The rematch has been played.")
    player.button("Rematch").click()
    player.sees("Waiting for players")
    assert player.match_id == me.see(offer)["rematch_id"]


def test_the_lobby_refreshes_and_drops_a_match_that_was_resigned(visit, sign_up):
    me, host = sign_up(), sign_up()
    match = me.invite(host, sign_up())
    player = visit(f"match/{match['id']}", me)
    player.button("Resign").click()
    player.sees("it counts against your rating")
    player.button("Yes, resign").click()
    player.sees("You resigned.")

    player.page.clock.install()
    with player.page.expect_response(re.compile("open=true")):
        player.go("")
    table = host.create(opponents=[{"kind": "open"}], rules={"target": 7})
    player.page.clock.fast_forward(5000)
    expect(player.region("Open tables").get_by_role("link").first).to_contain_text(
        f"{host.username}, Open seatUnrated · House rules to 7"
    )
    expect(player.region(re.compile("Waiting for others|Your turn"))).to_have_count(0)
    host.do(table, "leave")


def test_a_rating_is_told_from_where_an_overlapping_match_left_it(visit, sign_up):
    me = sign_up()
    for match in [me.create(), me.create()]:
        me.see(match, after=me.do(match, "resign")["version"], wait=20)
    second, first = me.read(f"players/{me.username}/ratings/")["results"]
    player = visit(f"match/{second['match_id']}", me)
    player.sees(f"from {first['rating']} to {second['rating']}.")
    player.never_mentions(re.compile(r"\b1500\b"))


def test_a_player_whose_token_is_revoked_is_told_and_led_back_to_the_table(visit, lesson):
    match, me, _ = lesson
    player = visit(f"match/{match['id']}", me)
    expect(player.button("1-2")).to_be_enabled()
    ok(me.request("DELETE", "tokens/current/"), 204)

    expect(player.reminder).to_contain_text("You were logged out")
    expect(player.page).to_have_title(re.compile("^You were logged out"))
    player.sees("This page cannot be shown")
    player.go("puzzles")
    expect(player.next_steps.first).to_be_visible()
    expect(player.reminder).to_contain_text("You were logged out")
    player.go(f"match/{match['id']}")
    player.link("Get back in").click()
    player.submit_credentials(me.username, PASSWORD, "Log in")
    expect(player.button("1-2")).to_be_enabled()
    expect(player.reminder).to_be_empty()
    player.expect_logged("401")
    player.expect_logged("404")
