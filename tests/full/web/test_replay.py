"""Replays, their review and the check of the shuffle."""

import re

import pytest
from playwright.sync_api import expect

from harness.callers import play_out
from tests.full.web.scenes import deal, move, start_lesson
from tests.full.web.visitor import SMALL_PHONE

STEP_AND_COPY_AT_ONCE = """() => {
    document.querySelector("[aria-label='Next move']").click();
    document.querySelector(".stepper > :last-child").click();
    return navigator.clipboard.readText();
}"""


@pytest.fixture
def replay(sign_up):
    accounts = [sign_up(), sign_up()]
    match = accounts[0].invite(accounts[1], rules={"target": 5})
    return accounts[0].see(play_out(match, accounts), "replay/")


def expect_line(visitor, step):
    tiles = ", ".join(f"{left}-{right}" for left, right in step["line"])
    expect(visitor.line).to_have_accessible_name(f"The line, from left to right: {tiles}")


def test_a_replay_steps_by_buttons_and_keys_and_each_position_has_a_link(visit, replay):
    steps = replay["hands"][0]["steps"]
    address = f"replay/{replay['match']['id']}"
    viewer = visit(address, viewport=SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    viewer.sees("Shuffle verified")
    expect(viewer.button("Previous move")).to_be_disabled()

    viewer.button("Next move").click()
    expect_line(viewer, steps[0])
    viewer.page.keyboard.press("ArrowRight")
    viewer.page.keyboard.press("ArrowRight")
    expect_line(viewer, steps[2])
    viewer.button("Previous move").click()
    expect(viewer.page).to_have_url(re.compile("/2$"))
    viewer.page.reload()
    expect_line(viewer, steps[1])

    short_link = f"{viewer.origin}/m/{replay['match']['id']}/{steps[3]['seq']}"
    expect(viewer.button("Copy link")).to_be_in_viewport(ratio=1)
    assert viewer.page.evaluate(STEP_AND_COPY_AT_ONCE) == short_link

    viewer.page.keyboard.press("End")
    expect_line(viewer, replay["hands"][-1]["steps"][-1])
    expect(viewer.button("Next move")).to_be_disabled()


def test_the_review_shows_a_missed_win_with_the_better_move(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = start_lesson(me, rival, rules={"target": 5})
    # Ends with 2-4 on the left for 2, where 3 on the right would have won.
    for account in (me, rival, me):
        move(account, match)
    me.do(match, "resign")

    viewer = visit(f"replay/{match['id']}", me)
    viewer.sees("Shuffle not checked")
    expect(viewer.page.get_by_role("img", name="chance of winning")).to_be_visible()
    advice = "You played 2-4 on the left. Better was 2-4 on the right."
    viewer.page.get_by_role("button", name=advice).click()
    expect_line(viewer, {"line": [[4, 4], [4, 1], [1, 2]]})


def test_a_forfeit_is_a_step_and_later_moves_are_the_computers(visit, sign_up):
    quitter, *others = sign_up("quitter"), sign_up(), sign_up()
    # The first seat holds the lowest double, and resigns before leading it.
    match = quitter.invite(*others, deals=[deal("0-0")], rules={"target": 2})
    quitter.do(match, "resign")
    play_out(match, [quitter, *others])

    viewer = visit(f"replay/{match['id']}/1", others[0])
    viewer.sees(f"{quitter.username} resigned. The computer plays on for that seat.")
    viewer.button("Next move").click()
    viewer.sees(f"The computer, for {quitter.username}, led 0-0.")
    expect(viewer.page.get_by_role("row", name=quitter.username)).to_contain_text("33%+0%33%")
    viewer.sees(f"You share first place with {others[1].username}")
    viewer.go("")
    expect(viewer.link("Shared 1st")).to_contain_text(f"{quitter.username} resigned.")


def test_a_deal_or_seed_that_was_tampered_with_fails_the_check(visit, replay):
    viewer = visit("log-in")
    check = """async (replay) => {
        const { shuffleVerdict } = await moduleAt("js/replay/shuffle-check.js");
        return (await shuffleVerdict(replay)).detail;
    }"""
    replay["hands"][0]["deal"].reverse()
    assert viewer.page.evaluate(check, replay) == "Hand 1 was not dealt from the seed."
    replay["match"]["fairness"]["seed"] = "00" * 32
    assert "not the one that the server committed to" in viewer.page.evaluate(check, replay)


def test_without_web_crypto_as_over_plain_http_the_page_says_why_it_cannot_check(visit, replay):
    viewer = visit("log-in")
    viewer.page.evaluate("delete Crypto.prototype.subtle")
    viewer.go(f"replay/{replay['match']['id']}")
    viewer.sees("Shuffle not checked. Browsers only offer the cryptography for it over https")
