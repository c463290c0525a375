"""Learning from a match: its summary, any position, skill on a profile, and puzzles."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from harness.callers import play_out
from harness.processes import eventually
from tests.full.web.scenes import LESSON, deal, first_held, hold, move, play_a_hand, start_lesson
from tests.full.web.visitor import PHONE
from tests.games.cpu.reviews import random_reviews

SAY = """async (reviews) => {
    const { figuresOf, luckSentence, skillSentence } = await moduleAt("js/study/judgement.js");
    return reviews.map((seats) => seats.map((seat) => ({
        ...figuresOf(seat),
        play: skillSentence(seats, seat.seat, null, []),
        fortune: luckSentence(seat, null),
    })));
}"""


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
    sentence = re.compile(r"You played worse, and earned \d+% against \d+%\. You were lucky\.")
    viewer.sees(sentence)

    viewer.link("See your worst mistake").click()
    expect(moves_of(viewer).first).to_have_text(re.compile(r"2-4 on the right\+3, best100.0%"))
    expect(moves_of(viewer).filter(has_text="played")).to_contain_text("2-4 on the left")
    viewer.page.get_by_text("likely to hold").click()
    viewer.sees(re.compile(r"5-5, held:\s+\d+%"))
    viewer.sees(sentence)
    viewer.never_mentions("Accuracy")
    viewer.expect_accessible()

    viewer.button("Play on from here").click()
    viewer.button("2-4").click()
    viewer.button("Right end").click()
    viewer.sees("You won the match")
    viewer.sees("You played about as well, and earned 50% against 50%.")


def test_a_retry_opens_at_a_hands_lead_and_shares_the_original(visit, sign_up):
    me, rival = sign_up(), sign_up()
    original = play_a_hand(me, rival)
    move([me, rival][original["turn"]], original)
    me.do(original, "resign")
    lead = me.see(original, "replay/")["hands"][1]["steps"][0]["seq"]
    clipboard = ["clipboard-read", "clipboard-write"]
    viewer = visit(f"replay/{original['id']}/move-{lead}", me, permissions=clipboard)

    viewer.button("Play on from here").click()
    viewer.sees("Your lead.")
    viewer.sees("You took over here.")

    retry = me.do({"id": viewer.match_id}, "resign")
    viewer.link("Replay and review").click()
    viewer.sees(re.compile(r"Hand 2 is dealt.* You took over here\."))
    viewer.sees("You had no choice to make.")
    viewer.button("Copy link").click()
    viewer.sees("original match was copied")
    link = viewer.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"/m/{original['id']}/{lead}")
    assert retry["from"] == {"match_id": original["id"], "seq": lead}


def test_the_sentence_follows_from_the_figures_shown_for_any_match(visit):
    reviews = [[seat._asdict() for seat in one.seats] for _, one in random_reviews(9, 60)]
    said = visit("").page.evaluate(SAY, reviews)

    verdicts = set()
    for seats, shown in zip(reviews, said, strict=True):
        earned = [seat["earned"] for seat in shown]
        assert abs(sum(earned) - 100) <= len(seats) / 2
        for number, (seat, page) in enumerate(zip(seats, shown, strict=True)):
            assert page["earned"] + page["luck"] == page["result"]
            assert abs(page["earned"] - 100 * seat["earned"]) < 1
            assert ("were lucky" in page["fortune"]) == (page["luck"] >= 20)
            assert ("unlucky" in page["fortune"]) == (page["luck"] <= -20)
            rival = max(earned[:number] + earned[number + 1 :])
            lead = page["earned"] - rival
            verdict = "better" if lead >= 5 else "worse" if lead <= -5 else "about as well"
            expected = f"You played {verdict}.* earned {page['earned']}% against {rival}%"
            assert re.match(expected if seat["choices"] else "You had no choice", page["play"])
            verdicts.add((verdict, len(seats)))
    assert len(verdicts) == 9


def test_a_replays_mistake_is_tried_at_once_shown_and_tried_again(visit, missed_win):
    me, match = missed_win
    viewer = visit(f"replay/{match['id']}", me, viewport=PHONE)
    viewer.page.locator(".match-summary").get_by_text("Try it as a puzzle").click()
    viewer.sees("This is from a replay")
    viewer.button("2-4").click()
    viewer.button("Left end").click()

    viewer.sees("2-4 on the right wins the match, and 2-4 on the left does not.")
    viewer.sees(re.compile(r"Yours: 2-4 on the left, \d\d\.\d% to win"))
    viewer.sees("Best: 2-4 on the right, 100.0% to win")
    yours, best = (line.get_attribute("aria-label") for line in viewer.line.all())
    assert yours.endswith(": 2-4, 4-4, 4-1, 1-2")
    assert best.endswith(": 4-4, 4-1, 1-2, 2-4")
    expect(viewer.button("Try again")).to_be_in_viewport(ratio=1)

    viewer.button("Try again").click()
    viewer.button("2-4").click()
    viewer.button("Right end").click()
    viewer.sees("That is the best move")
    assert me.read("puzzles/tally/")["solved"] == 0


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
    assert (
        abs(float(caption.inner_text().split()[0]) - min(max(seat["earned_unbounded"], 0), 1))
        < 0.051
    )
    viewer.expect_accessible()


def test_a_mistake_comes_back_as_a_puzzle_that_the_keyboard_solves(visit, missed_win):
    me, match = missed_win
    eventually(lambda: me.see(match)["seats"][0]["earned"] is not None)
    viewer = visit("puzzles", me, viewport=PHONE)
    viewer.sees("You met this position in a match")
    viewer.expect_accessible()

    viewer.button("2-4").press("Enter")
    expect(viewer.button("Right end")).to_be_focused()
    viewer.page.keyboard.press("Enter")

    viewer.sees("That is the best move")
    viewer.sees("2-4 on the right wins the match")
    viewer.sees("Solved 1 · Streak 1")
    expect(viewer.link("See the match")).to_be_visible()
    viewer.expect_accessible()
    viewer.page.keyboard.press("Enter")
    viewer.sees("Find the best move.")
    viewer.button("Skip").click()
    viewer.sees("Solved 1 · Streak 0")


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
    viewer.button("Menu").click()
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


def test_a_profile_shows_rivals_and_a_share_only_from_twenty_hands(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = play_out(me.invite(rival, rules={"target": 99}), [me, rival], Random(3))
    ahead = int(match["result"]["winner"] == 0)
    visitor = visit(f"player/{me.username}")
    met = visitor.region("Rivals").get_by_role("row", name=rival.username)
    expect(met.get_by_role("cell")).to_have_text(["1", f"{ahead}", f"{1 - ahead}"])

    groups = me.read(f"players/{me.username}/insights/")["groups"]
    rows = {row["key"]: row for group in groups for row in group["rows"]}
    for key, label, share in (
        ("out", "Someone out", re.compile(r"\d+% ±\d+")),
        ("3+", "Three", "–"),
    ):
        cells = visitor.region("Insights").get_by_role("row", name=label).get_by_role("cell")
        expect(cells).to_have_text([f"{rows[key]['hands']}", f"{rows[key]['hands_won']}", share])
    visitor.expect_accessible()


def test_someone_who_leaves_a_table_of_three_is_compared_with_nobody(visit, sign_up):
    people = [sign_up() for _ in range(3)]
    match = people[0].invite(*people[1:], rules={"target": 8})
    has_chosen = False
    while not has_chosen:
        mover = people[match["turn"]]
        tiles = {one["tile"] for one in mover.see(match)["you"]["legal_moves"]}
        has_chosen, match = len(tiles) > 1, move(mover, match)
    mover.do(match, "resign")
    play_out(match, people)
    visit(f"replay/{match['id']}", mover).sees(re.compile(r"You had earned \d+% on leaving"))
