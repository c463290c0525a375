"""A scene as a PNG, in the web table's colours. Digits are its only text, so it needs no font.

Pillow draws shapes with jagged edges. So each small shape is drawn large and reduced, once, and a
picture is pasted together from those.
"""

from functools import cache, lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from games import engine
from games.sharing.layout import Placed, fitted
from games.sharing.scenes import Scene

WIDTH, HEIGHT = 1200, 630

Box = tuple[int, int, int, int]

_WOOD, _FELT_MIDDLE, _FELT_EDGE, _SHADE = "#6b4226", "#24745a", "#113d2f", "#06201a"
_CARD, _TRACK, _QUIET, _GOLD = "#0f3327", "#2f5246", "#a9c7b7", "#f4c95d"
_IVORY, _IVORY_EDGE, _GROOVE, _PIP, _BACK = "#fbf6e6", "#c9bc98", "#a89c7e", "#24221d", "#e6dbba"
_SEAT_COLOURS = (_GOLD, "#8fcbff", "#ffa08c", "#d2b6ff")

_OVERSAMPLING = 4
_RAIL, _MARGIN = 14, 44
_CARD_TOP, _CARD_HEIGHT, _WIDEST_CARD, _CARD_GAP, _PADDING = 38, 118, 400, 16, 20
_LARGEST_HALF = 104
# For each number, its pips as steps along and across a tile from the middle of its half.
_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
_PIPS = (
    (),
    ((0, 0),),
    _CORNERS[:2],
    (*_CORNERS[:2], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (0, -1), (0, 1)),
)
# A triple header, the best that the game has to show.
_COVER_LINE = ((5, 5), (5, 2), (2, 6), (6, 6), (6, 3), (3, 5))


@lru_cache(maxsize=32)
def picture_of(scene: Scene) -> bytes:
    picture = _felt().copy()
    _draw_seats(picture, scene)
    room = (_MARGIN, _CARD_TOP + _CARD_HEIGHT + 24, WIDTH - _MARGIN, HEIGHT - _MARGIN)
    if scene.line:
        _draw_line(picture, room, scene.line, scene.newest)
    else:
        _draw_unplayed(picture, room)
    return _png(picture)


@cache
def cover() -> bytes:
    """For a link that has no match to show."""
    picture = _felt().copy()
    _draw_line(picture, (0, 0, WIDTH, HEIGHT), _COVER_LINE, None)
    return _png(picture)


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()


@cache
def _felt() -> Image.Image:
    glow = Image.radial_gradient("L").resize((WIDTH, HEIGHT), Image.Resampling.BILINEAR)
    table = Image.new("RGB", (WIDTH, HEIGHT), _WOOD)
    _fill(table, _SHADE, (_RAIL - 2, _RAIL - 2, WIDTH - _RAIL + 2, HEIGHT - _RAIL + 2), 24)
    inside = Image.new("L", table.size)
    _fill(inside, "white", (_RAIL, _RAIL, WIDTH - _RAIL, HEIGHT - _RAIL), 22)
    table.paste(ImageOps.colorize(glow, _FELT_MIDDLE, _FELT_EDGE), mask=inside)
    return table


def _draw_seats(picture: Image.Image, scene: Scene) -> None:
    seats = len(scene.scores)
    pitch = min(_WIDEST_CARD, (WIDTH - 2 * _MARGIN + _CARD_GAP) // seats)
    first = (WIDTH - seats * pitch + _CARD_GAP) // 2
    for seat in range(seats):
        left = first + seat * pitch
        card = (left, _CARD_TOP, left + pitch - _CARD_GAP, _CARD_TOP + _CARD_HEIGHT)
        _draw_seat(picture, card, scene, seat)


def _draw_seat(picture: Image.Image, card: Box, scene: Scene, seat: int) -> None:
    colour, score = _SEAT_COLOURS[seat], scene.scores[seat]
    if seat == scene.winner:
        _fill(picture, colour, _grown(card, 4), 22)
    _fill(picture, _CARD, card, 18)
    left, _, right, bottom = _grown(card, -_PADDING)
    baseline = bottom - 22

    pen, large, small = ImageDraw.Draw(picture), _font(68), _font(28)
    pen.text((left, baseline), str(score), colour, large, "ls", stroke_width=1)
    after_score = left + round(large.getlength(str(score))) + 6
    pen.text((after_score, baseline), f"/{scene.target}", _QUIET, small, "ls")

    _fill(picture, _TRACK, (left, bottom - 8, right, bottom + 2), 5)
    if score:
        run = max(10, (right - left) * min(score, scene.target) // scene.target)
        _fill(picture, colour, (left, bottom - 8, left + run, bottom + 2), 5)

    if held := scene.tile_counts[seat]:
        # The backs overlap as far as they must to stay clear of the score.
        room = right - after_score - round(small.getlength(f"/{scene.target}")) - 34
        step = min(23, room / max(1, held - 1))
        for index in range(held):
            x = right - 20 - round(step * (held - 1 - index))
            _fill(picture, _CARD, (x - 1, baseline - 40, x + 20, baseline), 4)
            _draw_back(picture, (x, baseline - 40, x + 20, baseline))


def _draw_unplayed(picture: Image.Image, room: Box) -> None:
    """Before the lead there is no line, so tiles lie face down in its place."""
    x, y = _middle_of(room)
    for place in range(-3, 4):
        left, top = x + 128 * place - 52, y - 104 + (16 if place % 2 else -16)
        back = (left, top, left + 104, top + 208)
        _draw_shadow(picture, back)
        _draw_back(picture, back)


def _draw_back(picture: Image.Image, box: Box) -> None:
    width = box[2] - box[0]
    _draw_slab(picture, _BACK, box)
    _draw_dot(picture, _GROOVE, _middle_of(box), width // 8)


def _draw_line(picture: Image.Image, room: Box, line: engine.Line, newest: int | None) -> None:
    tiles, half = fitted(line, room[2] - room[0], room[3] - room[1], _LARGEST_HALF)
    x, y = _middle_of(room)

    def box_of(tile: Placed) -> Box:
        left, top, right, bottom = (int(side * half // 1) for side in tile.box)
        # A sliver of felt tells one tile from the next.
        return _grown((x + left, y + top, x + right, y + bottom), -1 - half // 64)

    for tile in tiles:
        _draw_shadow(picture, box_of(tile))
    for tile in tiles:
        _draw_face(picture, box_of(tile), tile, half)
    if newest is not None:
        _fill(picture, _GOLD, _grown(box_of(tiles[newest]), 5), half // 7 + 5)
        _draw_face(picture, box_of(tiles[newest]), tiles[newest], half)


def _draw_face(picture: Image.Image, box: Box, tile: Placed, half: int) -> None:
    _draw_slab(picture, _IVORY, box)
    x, y = _middle_of(box)
    y -= half // 40

    def point(along: int, across: int) -> tuple[int, int]:
        return (x + across, y + along) if tile.upright else (x + along, y + across)

    reach, step = half * 3 // 8, round(half * 0.24)
    picture.paste(_GROOVE, (*point(-1, -reach), *point(1, reach)))
    for number, middle in zip(tile.pips, (1 - half // 2, half // 2 - 1), strict=True):
        for along, across in _PIPS[number]:
            _draw_dot(picture, _PIP, point(middle + along * step, across * step), round(half / 11))


def _draw_slab(picture: Image.Image, colour: str, box: Box) -> None:
    left, top, right, bottom = box
    breadth = min(right - left, bottom - top)
    _fill(picture, _IVORY_EDGE, box, breadth // 7)
    _fill(picture, colour, (left, top, right, bottom - breadth // 18), breadth // 7)


def _draw_dot(picture: Image.Image, colour: str, middle: tuple[int, int], radius: int) -> None:
    _fill(picture, colour, _grown((*middle, *middle), radius), radius)


def _draw_shadow(picture: Image.Image, box: Box) -> None:
    left, top, right, bottom = box
    picture.paste(_SHADE, (left - 12, top - 8), _shadow(right - left, bottom - top))


def _fill(picture: Image.Image, colour: str, box: Box, radius: int) -> None:
    left, top, right, bottom = box
    picture.paste(colour, box, _rounded(right - left, bottom - top, radius))


@lru_cache(maxsize=256)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    large = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    corners = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(corners, radius * _OVERSAMPLING, "white")
    return large.reduce(_OVERSAMPLING)


@cache
def _shadow(width: int, height: int) -> Image.Image:
    shape = ImageOps.expand(Image.new("L", (width, height), 150), 12)
    return shape.filter(ImageFilter.GaussianBlur(4))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _grown(box: Box, by: int) -> Box:
    left, top, right, bottom = box
    return left - by, top - by, right + by, bottom + by


def _middle_of(box: Box) -> tuple[int, int]:
    left, top, right, bottom = box
    return (left + right) // 2, (top + bottom) // 2
