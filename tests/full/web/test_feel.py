"""Motion, dragging, sound and the suit counter."""

import pytest
from playwright.sync_api import expect

from tests.full.web.scenes import LESSON, deal, move
from tests.full.web.visitor import PHONE

# Notes what the page does, and then lets the browser do it.
LISTEN = """() => {
window.heard = [];
for (const [type, method, name] of [
    [Element, "animate", (element) => element.closest(".rack, .held, .line")?.classList[0]],
    [AudioBufferSourceNode, "start", () => "clack"],
    [OscillatorNode, "start", () => "chime"],
    [Navigator, "vibrate", () => "buzz"],
]) {
    const real = type.prototype[method];
    type.prototype[method] = function (...args) {
        heard.push(name(this));
        return real.apply(this, args);
    };
}}"""


def heard(visitor):
    return set(visitor.page.evaluate("heard.splice(0)"))


def middle(locator):
    locator.hover(force=True)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def by_mouse(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def by_finger(page, start, end):
    devtools = page.context.new_cdp_session(page)
    half_way = [(one + other) / 2 for one, other in zip(start, end, strict=True)]
    for kind, (x, y) in (("touchStart", start), ("touchMove", half_way), ("touchMove", end)):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def drag(visitor, tile, target, pull):
    expect(tile).to_be_enabled()
    visitor.page.wait_for_function("document.getAnimations().length === 0")
    pull(visitor.page, middle(tile), middle(target))


def test_tiles_travel_and_are_heard_unless_that_is_unwanted(visit, sign_up):
    me, rival = sign_up(), sign_up()
    match = me.invite(rival, deals=[deal(LESSON)])
    player = visit("nowhere", me, reduced_motion="no-preference")
    player.page.evaluate(LISTEN)
    player.page.get_by_role("heading").click()
    player.go(f"match/{match['id']}")
    player.sees("Your lead. The lowest double must open")
    assert heard(player) >= {"rack", "held", "clack"}
    expect(player.page.locator(".pile > *")).to_have_count(16)

    player.button("4-4").click()
    move(rival, match, choice=-1)
    player.sees("Your turn.")
    assert heard(player) >= {"line", "clack", "chime", "buzz"}

    player.button("Mute").click()
    player.page.emulate_media(reduced_motion="reduce")
    player.button("1-2").click()
    move(rival, match)
    expect(player.button("2-4")).to_be_enabled()
    expect(player.page.locator(".pile > *")).to_have_count(15)
    assert heard(player) == set()
    player.page.reload()
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("pull", [by_mouse, by_finger])
def test_a_tile_is_dragged_to_an_end_and_comes_back_from_anywhere_else(visit, lesson, pull):
    match, me, rival = lesson
    player = visit(f"match/{match['id']}", me, viewport=PHONE, has_touch=True)
    for nowhere in ("Left end", "Draw"):
        drag(player, player.button("1-2"), player.button(nowhere), pull)
        expect(player.button("1-2")).to_have_accessible_name("1-2")
    drag(player, player.button("1-2"), player.button("Right end"), pull)
    move(rival, match)
    drag(player, player.button("2-4"), player.button("Left end"), pull)
    player.sees("You played 2-4 on the left.")


def test_the_suit_counter_counts_the_line_and_the_rack_and_stays_hidden(visit, lesson):
    match, me, _ = lesson
    player = visit(f"match/{match['id']}", me)
    counter = player.page.get_by_role("list", name="Tiles seen of each suit")
    # The line is 4-4 4-1, and the rack 0-3 0-5 1-2 2-4 3-5.
    seen = {"Blanks": 2, "Ones": 2, "Twos": 2, "Threes": 2, "Fours": 3, "Fives": 2, "Sixes": 0}
    tallies = [f"{suit}: {number} of 7" for suit, number in seen.items()]
    expect(counter.get_by_role("listitem")).to_contain_text(tallies)
    player.button("Suit counter").click()
    player.page.reload()
    expect(player.button("Suit counter")).to_have_attribute("aria-pressed", "false")
    expect(counter).to_have_count(0)
