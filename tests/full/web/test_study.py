"""Learning from a match: its summary, any position, skill on a profile, and puzzles."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from harness.callers import play_out
from harness.processes import eventually
from tests.full.web.scenes import LESSON, deal, first_held, hold, move, start_lesson
from tests.full.web.visitor import PHONE


@pytest.fixture
def missed_win(sign_up):
    """A player, and their match that ends with 2-4 on the left where the right would have won."""
    me, rival = sign_up(), sign_up()
    match = start_lesson(me, rival, rules={"target": 5})
    for account in (me, rival, me):
        move(account, match)
    return me, me.do(match, "resign")


def moves_of(visitor):
    return visitor.page.get_by_role("list", name="after each move").get_by_role("listitem")


def test_the_end_of_a_match_leads_to_the_worst_mistake_and_to_playing_it_again(visit, missed_win):
    me, match = missed_win
    viewer = visit(f"match/{match['id']}", me, viewport=PHONE)
    viewer.sees("You played worse, and were lucky.")

    viewer.link("See your worst mistake").click()
    expect(moves_of(viewer).first).to_have_text(re.compile(r"2-4 on the right\+3, best100.0%"))
    expect(moves_of(viewer).filter(has_text="played")).to_contain_text("2-4 on the left")
    viewer.page.get_by_text("likely to hold").click()
    viewer.sees(re.compile(r"5-5, held:\s+\d+%"))
    viewer.sees("Earned is the result less the luck")
    viewer.expect_accessible()

    viewer.button("Play on from here").click()
    viewer.button("2-4").click()
    viewer.button("Right end").click()
    viewer.sees("You won the match")


def test_mistakes_can_be_put_worst_first(visit, sign_up):
    people = [sign_up(), sign_up()]
    match = people[0].invite(people[1], deals=[deal(LESSON)] * 20, rules={"target": 12})
    viewer = visit(f"replay/{play_out(match, people, Random(1))['id']}", people[0])
    order = viewer.page.get_by_label("Worst first")
    expect(order).to_be_visible()

    def losses():
        return [
            int(loss) for loss in re.findall(r"hand \d+, −(\d+)%", viewer.page.inner_text("main"))
        ]

    in_order = losses()
    order.check()
    assert losses() == sorted(in_order, reverse=True) != in_order


def test_a_profile_charts_results_against_what_was_earned(visit, sign_up):
    people = [sign_up(), sign_up()]
    match = play_out(people[0].invite(people[1], rules={"target": 12}), people)
    stats = f"players/{people[0].username}/stats/"
    eventually(lambda: people[0].read(stats)["skill"])
    seat = people[0].see(match)["seats"][0]

    viewer = visit(f"player/{people[0].username}")

    expect(viewer.page.get_by_role("img", name="wins against what was earned")).to_be_visible()
    caption = viewer.page.get_by_text(re.compile(r"^\d\.\d earned$"))
    viewer.sees(f"{int(seat['place'] == 1)} won and")
    assert abs(float(caption.inner_text().split()[0]) - seat["earned"]) < 0.051
    viewer.expect_accessible()


def test_a_mistake_comes_back_as_a_puzzle_that_the_keyboard_solves(visit, missed_win):
    me, match = missed_win
    eventually(lambda: me.see(match)["seats"][0]["earned"] is not None)
    viewer = visit("puzzles", me, viewport=PHONE)
    viewer.sees("You met this position in a match")
    viewer.expect_accessible()

    viewer.button("2-4").press("Enter")
    expect(viewer.button("Left end")).to_be_focused()
    viewer.page.keyboard.press("ArrowRight")
    viewer.page.keyboard.press("Enter")

    viewer.sees("That is the best move")
    viewer.sees("Take the points")
    expect(viewer.link("See the match")).to_be_visible()
    viewer.expect_accessible()
    viewer.page.keyboard.press("Enter")
    viewer.sees("Find the best move.")


def test_a_puzzle_offers_no_second_move_while_its_answer_is_on_the_way(visit, missed_win):
    me, match = missed_win
    eventually(lambda: me.see(match)["seats"][0]["earned"] is not None)
    viewer = visit("puzzles", me)
    held = hold(viewer.page, "**/answer/")
    viewer.button("2-4").click()
    viewer.button("Left end").click()
    viewer.sees("Sending your move…")
    expect(viewer.next_steps).to_have_count(0)

    first_held(viewer.page, held).fulfill(status=500)
    viewer.button("2-4").click()
    viewer.button("Right end").click()
    viewer.sees("That is the best move")
    viewer.expect_logged("500")


def test_a_first_time_visitor_gets_a_puzzle_and_is_shown_every_moves_chance(visit):
    viewer = visit("", viewport=PHONE)
    viewer.button("More").click()
    viewer.link("Puzzles").click()
    viewer.sees("One move is clearly best")
    viewer.next_steps.first.click()
    end = viewer.page.get_by_role("button", name="Left end", disabled=False)
    expect(end.or_(viewer.button("Next puzzle"))).to_be_visible()
    if end.count():
        end.click()
    expect(viewer.button("Next puzzle")).to_be_in_viewport()
    expect(moves_of(viewer).filter(has_text="yours")).to_have_count(1)
    expect(moves_of(viewer).filter(has_text="best")).to_have_count(1)
