"""The table, on known deals."""

import re
import time

from playwright.sync_api import expect

from tests.full.web.scenes import (
    LONG_LINE,
    deal,
    first_held,
    hold,
    lose_the_answer,
    move,
    start_lesson,
)
from tests.full.web.visitor import PHONE


def test_tiles_show_what_they_score_and_ask_for_an_end_only_when_it_matters(visit, lesson):
    match, me, rival = lesson
    player = visit(f"match/{match['id']}", me, reduced_motion="no-preference")
    for unusable in ("0-3", "Left end", "Right end", "Draw", "Pass"):
        expect(player.button(unusable)).to_be_disabled()
    expect(player.button("Hint")).to_have_count(0)

    player.button("1-2").click()
    move(rival, match)
    player.sees(f"{rival.username} drew a tile.")
    player.sees(f"{rival.username} passed.")

    player.button("2-4, scores up to 3").click()
    expect(player.button("Left end")).to_have_accessible_name("Left end, shows 4, scores 2")
    player.button("Right end, shows 2, scores 3").click()
    player.sees("Triple header +3")
    expect(player.line).to_have_accessible_name(re.compile("4-4, 4-1, 1-2, 2-4$"))

    move(rival, match)
    player.button("Draw").click()
    expect(player.button("3-3")).to_be_disabled()
    player.sees("You passed.")


def test_the_keyboard_alone_picks_a_tile_and_an_end(visit, lesson):
    match, me, rival = lesson
    player = visit(f"match/{match['id']}", me)
    keyboard = player.page.keyboard
    expect(player.button("1-2")).to_be_focused()
    keyboard.press("ArrowRight")
    expect(player.button("2-4")).to_be_focused()
    keyboard.press("ArrowLeft")
    keyboard.press("Enter")
    move(rival, match)

    expect(player.button("2-4")).to_be_focused()
    keyboard.press("Enter")
    expect(player.button("Right end, shows 2, scores 3")).to_be_focused()
    keyboard.press("ArrowLeft")
    expect(player.button("Left end, shows 4, scores 2")).to_be_focused()
    keyboard.press("Escape")
    expect(player.button("2-4, scores up to 3")).to_be_focused()
    for key in ("Enter", "Enter"):
        keyboard.press(key)
    player.sees("You played 2-4 on the right. Triple header: 3 points.")


def test_play_carries_on_after_the_connection_drops(visit, lesson):
    match, me, rival = lesson
    player = visit(f"match/{match['id']}", me)
    expect(player.button("1-2")).to_be_enabled()
    player.page.context.set_offline(True)
    player.button("1-2").click()
    player.sees("Reconnecting…")
    player.page.context.set_offline(False)

    move(rival, match)
    expect(player.button("2-4")).to_be_enabled()
    expect(player.page.get_by_text("Reconnecting…")).to_have_count(0)
    player.expect_logged("ERR_INTERNET_DISCONNECTED")
    # The copy that was sent on the socket may have arrived first.
    player.may_have_logged("409")


def test_a_socket_that_died_in_silence_is_replaced_after_a_move(visit, lesson):
    match, me, _ = lesson
    player, to_service = visit("nowhere", me), []

    def carry(socket):
        service = socket.connect_to_server()
        to_service.append(service)

    player.page.route_web_socket("**/socket/", carry)
    player.page.reload()
    player.go(f"match/{match['id']}")
    expect(player.button("1-2")).to_be_enabled()
    to_service[0].on_message(lambda _: None)
    player.button("1-2").click()
    player.sees("You played 1-2 on the right.")
    assert len(to_service) == 2
    player.may_have_logged("409")


def test_a_long_poll_that_died_in_silence_is_asked_again_after_a_move(visit, lesson):
    match, me, _ = lesson
    player = visit("log-in", me, sockets=False)
    unanswered = hold(player.page, re.compile("after=.*wait="))
    player.go(f"match/{match['id']}")
    first_held(player.page, unanswered)
    player.button("1-2").click()
    player.sees("You played 1-2 on the right.")


def test_a_start_whose_answer_is_lost_makes_one_match(visit, sign_up):
    me = sign_up()
    player = visit("", me)
    player.page.route("**/api/v1/matches/", lose_the_answer, times=1)
    player.button("Play the computer").click()
    match_id = player.match_id
    assert [match["id"] for match in me.read("matches/", player="me")["results"]] == [match_id]
    player.expect_logged("ERR_FAILED")


def test_the_end_of_a_four_seat_hand_fits_a_phone_and_stays_until_dismissed(visit, sign_up):
    names = ("Wolfeschlegelsteinhausen", "Александра", "山田太郎", "ليلى")
    accounts = [sign_up(name) for name in names]
    match = accounts[0].invite(*accounts[1:], deals=[deal(LONG_LINE)], rules={"target": 50})
    while not (ending := match["hand_result"]):
        match = move(accounts[match["turn"]], match)

    player = visit(f"match/{match['id']}", accounts[0], viewport=PHONE)
    expect(player.button("Next hand")).to_be_in_viewport(ratio=1)
    expect(player.line.locator(".tile")).to_have_count(25)
    for end in ("Left end", "Right end"):
        expect(player.button(end)).to_be_in_viewport(ratio=0.99)
    for tiles in filter(None, ending["seat_tiles"]):
        expect(player.page.get_by_role("img", name=f"Holds {', '.join(tiles)}")).to_be_visible()
    player.expect_accessible()

    player.page.reload()
    player.button("Next hand").click()
    player.page.reload()
    player.sees("Hand 2 · 8 in the boneyard")
    expect(player.button("Next hand")).to_have_count(0)


def test_a_hint_marks_its_end_and_enter_plays_there(visit, sign_up):
    me = sign_up()
    # The computer can only draw and pass, while 2-4 comes to win on the right and not on the left.
    tiles = "4-4 1-4 1-2 2-4 0-5 3-5  5-5 5-6 6-6 0-6 3-6 0-3  0-0 3-3 1-1"
    match = me.create(deals=[deal(tiles)], rules={"target": 5})
    for move_made in ({"tile": "4-4"}, {"tile": "1-4", "end": "right"}, {"tile": "1-2"}):
        me.do(match, "moves", move_made)
        me.see(match, wait=20)
    player = visit(f"match/{match['id']}", me)
    player.button("Hint").click()

    player.sees("Best: 2-4 on the right, with a 100% chance to win.")
    expect(player.button("Right end")).to_have_accessible_name("Right end, shows 2, best")
    expect(player.page.get_by_role("timer")).to_be_hidden()
    player.page.keyboard.press("Enter")
    expect(player.button("Right end, shows 2, scores 3, best")).to_be_focused()
    expect(player.button("Right end")).to_contain_text("Right")
    player.page.keyboard.press("Enter")
    player.sees("You won the match")


def test_with_both_ends_alike_a_hinted_tile_goes_where_the_hint_said(visit, sign_up):
    me = sign_up()
    # The computer holds and draws no 0, so both ends are still the double that was led.
    match = me.create(deals=[deal("0-0 0-1 0-2 0-3 0-4 0-5 1-2 1-3 1-4 1-5 1-6 2-3 2-4")])
    move(me, match)
    player = visit(f"match/{match['id']}", me)
    player.button("Hint").click()
    best = me.see(match, "hint/")["moves"][0]
    player.sees(f"Best: {best['tile']} on the {best['end']}")
    player.page.keyboard.press("Enter")
    player.sees(f"You played {best['tile']} on the {best['end']}.")


def test_the_clock_keeps_the_servers_time_on_a_device_that_is_an_hour_out(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = start_lesson(me, rival, turn_seconds=60)
    player = visit("log-in", me)
    player.page.clock.set_system_time(time.time() + 3600)
    player.go(f"match/{match['id']}")
    timer = player.page.get_by_role("timer")
    expect(timer).to_contain_text(re.compile(r"You(1:0|0:[2-5])\d"))
    # Long enough that trusting the date on the held answer would give more than a minute.
    player.page.wait_for_timeout(4000)
    player.button("1-2").click()
    expect(timer).to_contain_text(rival.username)
    assert re.search(r"(1:0[01]|0:\d\d)$", timer.text_content())


def test_a_spectator_sees_the_moves_and_a_resignation(visit, sign_up):
    accounts = [sign_up(), sign_up(), sign_up()]
    match = accounts[0].invite(*accounts[1:])
    spectator = visit(f"match/{match['id']}")
    spectator.sees("Watching")
    match = move(accounts[match["turn"]], match)
    spectator.sees("led {}-{}".format(*match["hand"]["line"][0]))
    expect(spectator.next_steps).to_have_count(0)

    player = visit(f"match/{match['id']}", accounts[0])
    player.button("Resign").click()
    player.button("Yes, resign").click()
    player.sees("You resigned. The computer plays on for that seat.")
    expect(player.button("Draw")).to_have_count(0)
    accounts[2].do(match, "resign")
    player.sees("Your place: 3rd. Your rating: −")
    spectator.sees(f"{accounts[1].username} won the match")
