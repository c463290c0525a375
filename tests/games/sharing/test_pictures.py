import re
from io import BytesIO
from itertools import combinations, pairwise

import numpy as np
import pytest
from PIL import Image

from bergen_core.realtime.lanes import Lane, route_of
from games import engine
from games.models import Match
from games.sharing.layout import fitted
from games.sharing.scenes import scene_before
from harness.callers import ok, refused
from harness.scenes import NO_SUCH_ID, OPEN, deal_of, imported, move, played, practice, won_by


def picture(caller, match, headers=None, **params):
    return caller.get(f"matches/{match['id']}/picture/", headers, **params)


def pips_in(response):
    """Counts the blobs in the pips' colour, each by the run of pixels at its top."""
    is_pip = (np.asarray(Image.open(BytesIO(response.content))) == (0x24, 0x22, 0x1D)).all(axis=2)
    return sum(
        not above[slice(*run.span())].any()
        for above, row in pairwise(is_pip)
        for run in re.finditer(b"\x01+", row.tobytes())
    )


def test_it_is_a_png_with_the_pips_of_the_line(anyone, ada, bo, rng):
    match = played(ada, bo, rng=rng, target=10)
    hands = anyone.see(match, "replay/")["hands"]
    *_, before, last = max((hand["steps"] for hand in hands), key=len)
    final = picture(anyone, match)

    image = Image.open(BytesIO(final.content))
    assert final.headers["Content-Type"] == "image/png"
    assert (image.format, image.size) == ("PNG", (1200, 630))
    assert pips_in(final) == sum(map(sum, match["hand"]["line"]))
    assert pips_in(picture(anyone, match, seq=last["seq"])) == sum(map(sum, before["line"])) > 50
    assert pips_in(picture(anyone, match, seq=hands[0]["steps"][0]["seq"])) == 0


@pytest.mark.parametrize("seats", [2, 4])
def test_each_scene_is_the_replay_before_that_step(anyone, rng, seats):
    match = played(*(anyone.guest() for _ in range(seats)), rng=rng, target=6)
    stored, hands = Match.objects.get(), anyone.see(match, "replay/")["hands"]
    scores = [0] * seats
    assert len(hands) > 1

    for hand in hands:
        line, held, newest = [], hand["seat_tiles"], None
        for step in hand["steps"]:
            scene = scene_before(stored, step["seq"])
            assert [list(pips) for pips in scene.line] == line
            assert (list(scene.scores), scene.winner) == (scores, None)
            assert list(scene.tile_counts) == [len(tiles) for tiles in held]
            assert newest is None or "{}-{}".format(*sorted(scene.line[scene.newest])) == newest
            line, held, scores = step["line"], step["seat_tiles"], step["scores"]
            newest = step["tile"] or newest
        scores = hand["result"]["scores"]
    final = scene_before(stored)
    assert (list(final.scores), final.winner) == (scores, match["result"]["winner"])


def test_hidden_tiles_change_nothing_even_for_their_holder_or_after_the_end(anyone, ada, bo):
    def pictures(*groups):
        match = practice(ada, bo, deal=deal_of(*groups))
        move(ada, match, "1-1")
        move(bo, match, "draw")
        seen = [picture(caller, match).content for caller in (ada, bo)]
        bo.do(match, "resign")
        copy = imported(ada, ada.see(match, "record/"))
        return [*seen, picture(ada, match).content, picture(ada, copy).content]

    first = pictures("1-1 1-2 1-3", "4-5 5-5 5-6", "4-6")
    assert pictures("1-1 0-6 2-4", "0-2 3-4 6-6", "2-5") == first
    assert first[0] == first[1] != first[2] == first[3]


def test_a_running_match_is_checked_each_time_and_a_finished_one_is_kept(anyone, ada, bo):
    match = ada.invite(bo)
    running = picture(anyone, match)
    known = {"If-None-Match": running.headers["ETag"]}
    assert running.headers["Cache-Control"] == "private, no-cache"
    ok(picture(anyone, match, known), 304)

    bo.do(match, "resign")

    over = picture(anyone, match, known)
    assert (over.status_code, over.headers["Cache-Control"]) == (200, "public, max-age=86400")
    assert picture(anyone, match, seq=match["version"] + 1).content == running.content


def test_no_cache_may_keep_a_private_picture_and_its_tag_opens_nothing(anyone, ada, bo):
    match = won_by(ada, bo, visibility="private")
    own = picture(ada, match)

    assert own.headers["Cache-Control"] == "private, no-cache"
    refused(picture(anyone, match, {"If-None-Match": own.headers["ETag"]}), 404, "not_found")
    assert picture(anyone, match, seq=999).text == picture(anyone, {"id": NO_SUCH_ID}, seq=999).text


def test_a_seq_that_the_match_lacks_is_refused(ada):
    match = ada.create(opponents=[OPEN])

    assert picture(ada, match, seq=match["version"] + 1).content == picture(ada, match).content
    refused(picture(ada, match, seq=match["version"] + 2), 404, "not_found")
    for seq in (0, -1, "last", 2**40):
        assert "seq" in refused(picture(ada, match, seq=seq), 400, "invalid")["errors"]


def test_no_picture_is_drawn_on_the_threads_that_answer_moves():
    for path in (f"/api/v1/matches/{NO_SUCH_ID}/picture/", "/cover.png"):
        assert route_of("GET", path).lane is Lane.HEAVY


def random_line(rng):
    """Doubles go down as soon as they can, half of the time, so that some lines hold every tile."""
    unplayed, is_eager = rng.sample(engine.TILES, len(engine.TILES)), rng.random() < 0.5
    line = engine.lay((), unplayed.pop(), None)
    while fitting := [tile for tile in unplayed if line[-1][1] in tile]:
        tile = min(fitting, key=lambda tile: is_eager and tile[0] != tile[1])
        unplayed.remove(tile)
        line = engine.lay(line, tile, "right")
    return line


def test_every_line_fits_and_each_tile_touches_only_its_neighbours_on_equal_numbers(rng):
    def gap(one, other):
        across = max(one[0] - other[2], other[0] - one[2])
        return max(across, one[1] - other[3], other[1] - one[3])

    def number_nearest(tile, other):
        offset = other.y - tile.y if tile.upright else other.x - tile.x
        return tile.pips[offset > 0]

    whole = [random_line(rng) for _ in range(60)]
    assert max(map(len, whole)) == 28
    for line in whole + [line[: rng.randint(1, len(line))] for line in whole]:
        tiles, half = fitted(line, 1100, 400, 100)
        assert half >= 40
        assert [sorted(tile.pips) for tile in tiles] == [sorted(pips) for pips in line]
        for left, top, right, bottom in (tile.box for tile in tiles):
            assert max(-left, right) * half <= 550
            assert max(-top, bottom) * half <= 200
        for (first, one), (second, other) in combinations(enumerate(tiles), 2):
            if second == first + 1:
                assert gap(one.box, other.box) == 0
                assert number_nearest(one, other) == number_nearest(other, one) == line[first][1]
            else:
                assert gap(one.box, other.box) > 0
