"""The bending of the line, on lines of all 28 tiles."""

import itertools
import random

from playwright.sync_api import expect

from games import engine
from tests.full.web.scenes import deal
from tests.full.web.visitor import PHONE, SMALL_PHONE

LAY_OUT = """async (cases) => {
    const { layOut } = await moduleAt("client/layout.js");
    return cases.map((args) => layOut(...args));
}"""
BANNER_AND_BOARD = """() => {
    const box = (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON();
    const banner = box(".banner:not([hidden])");
    return banner && { banner, board: box(".board"), clock: box(".clock") };
}"""
DRAW_ON_THE_TABLE = """async ([line, leadIndex]) => {
    const { Board } = await moduleAt("js/board/board.js");
    const board = new Board(new AbortController().signal);
    document.querySelector(".board").replaceWith(board.element);
    board.show({ line, leadIndex, newest: null });
    const boxes = [board.element, ...board.element.querySelectorAll(".tile, .end")];
    return boxes.map((box) => box.getBoundingClientRect().toJSON());
}"""


def full_line(rng):
    while True:
        line, spare = [], rng.sample(engine.TILES, 28)
        number = spare[0][0]
        while tile := next((tile for tile in spare if number in tile), None):
            spare.remove(tile)
            line.append([number, sum(tile) - number])
            number = line[-1][1]
        if not spare:
            return line


def halves(tile):
    """The middle of each half of a laid tile, with its number."""
    dx, dy = (0, 0.5) if tile["upright"] else (0.5, 0)
    first, second = tile["pips"]
    return [(tile["x"] - dx, tile["y"] - dy, first), (tile["x"] + dx, tile["y"] + dy, second)]


def contacts(one, other):
    """The pairs of numbers that share an edge. Tiles must not overlap."""
    touching = []
    for (x, y, number), (u, v, other_number) in itertools.product(halves(one), halves(other)):
        near, far = sorted((abs(x - u), abs(y - v)))
        assert far >= 1
        if far == 1 and near < 1:
            touching.append((number, other_number))
    return touching


def test_a_tile_touches_only_its_neighbours_and_on_equal_numbers(visit):
    rng = random.Random(1)
    cases = [[full_line(rng), lead, reach] for lead in range(28) for reach in (5.5, 7, 10.5)]
    for layout in visit("log-in").page.evaluate(LAY_OUT, cases):
        tiles = layout["tiles"]
        for (i, one), (j, other) in itertools.combinations(enumerate(tiles), 2):
            touching = contacts(one, other)
            assert bool(touching) == (j == i + 1)
            assert all(number == other_number for number, other_number in touching)
        for side, last in (("left", tiles[0]), ("right", tiles[-1])):
            assert [tile for tile in tiles if contacts(layout["ends"][side], tile)] == [last]


def test_all_28_tiles_and_both_ends_fit_a_phone_at_a_readable_size(visit, sign_up):
    me = sign_up()
    match = me.create(opponents=[{"kind": "cpu"}] * 3)
    player = visit(f"match/{match['id']}", me, viewport=PHONE)
    player.sees("Hand 1")
    rng = random.Random(2)
    for lead in (0, 9, 14, 27):
        board, *pieces = player.page.evaluate(DRAW_ON_THE_TABLE, [full_line(rng), lead])
        assert len(pieces) == 30
        for piece in pieces:
            assert board["left"] <= piece["left"] < piece["right"] <= board["right"] <= 360
            assert board["top"] <= piece["top"] < piece["bottom"] <= board["bottom"]
            assert max(piece["width"], piece["height"]) >= 26


def test_four_seats_fit_the_smallest_phone_with_their_names_and_the_banner_clear(visit, sign_up):
    me = sign_up()
    opponents = [{"kind": "cpu", "level": level} for level in ("medium", "medium", "expert")]
    match = me.create(opponents=opponents, deals=[deal("0-0")], turn_seconds=300)
    player = visit(f"match/{match['id']}", me, viewport=SMALL_PHONE)
    expect(player.button("0-0")).to_be_enabled()
    for control in ("Draw", "Pass", "Hint", "Mute"):
        expect(player.button(control)).to_be_in_viewport(ratio=1)
    seats = player.page.get_by_role("list", name="Seats")
    for name in ("Medium 1", "Medium 2", "Expert"):
        assert seats.get_by_text(name).evaluate("name => name.scrollWidth <= name.clientWidth")

    player.button("0-0").click()
    boxes = player.page.wait_for_function(BANNER_AND_BOARD).json_value()
    assert boxes["banner"]["bottom"] <= boxes["board"]["top"]
    assert boxes["banner"]["right"] <= boxes["clock"]["left"]
    expect(player.page.get_by_role("log").get_by_text("0-0")).to_have_css("white-space", "nowrap")


def test_a_long_name_leaves_room_for_you_and_the_rating(visit, sign_up):
    me = sign_up("a-very-long-name-indeed")
    player = visit(f"match/{me.create()['id']}", me, viewport=SMALL_PHONE)
    for text in ("you", "1500"):
        expect(player.page.locator(".seat").first.get_by_text(text, exact=True)).to_be_in_viewport(
            ratio=1
        )
