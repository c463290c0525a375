"""Where the tiles of a line lie in a picture, measured in half tiles.

A picture never moves, so unlike the table it need not keep the lead in the middle. The line runs
from the top left and snakes downwards, which leaves the tiles as large as they can be.
"""

from typing import NamedTuple

from games import engine

_ROW_LENGTHS = range(28, 5, -1)


class Placed(NamedTuple):
    # Its middle.
    x: float
    y: float
    upright: bool
    # Left then right, or top then bottom.
    pips: tuple[int, int]

    @property
    def box(self) -> tuple[float, float, float, float]:
        across, down = (0.5, 1) if self.upright else (1, 0.5)
        return self.x - across, self.y - down, self.x + across, self.y + down


class Layout(NamedTuple):
    # In the line's order, around the point (0, 0).
    tiles: list[Placed]
    # The pixels that half a tile takes.
    half: int


def fitted(line: engine.Line, width: int, height: int, largest_half: int) -> Layout:
    """The layout with the largest tiles that fits in so many pixels, and then the straightest."""

    def fit(tiles: list[Placed]) -> Layout:
        lefts, tops, rights, bottoms = zip(*(tile.box for tile in tiles), strict=True)
        left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
        x, y = (left + right) / 2, (top + bottom) / 2
        half = min(largest_half, width / (right - left), height / (bottom - top))
        # Even, so that a crosswise double starts on a whole pixel.
        even_half = int(half) // 2 * 2
        return Layout([tile._replace(x=tile.x - x, y=tile.y - y) for tile in tiles], even_half)

    return max((fit(_snaked(line, length)) for length in _ROW_LENGTHS), key=lambda one: one.half)


def _snaked(line: engine.Line, row_length: int) -> list[Placed]:
    """Doubles lie across the way. A plain tile that has no room hangs down to the next row."""
    tiles: list[Placed] = []
    # Where the next tile of this row begins, and which way the row runs.
    edge, y, way = 0.0, 0.0, 1
    has_turned = False
    for pips in line:
        is_double = pips[0] == pips[1]
        if not (is_double or has_turned or 0 <= edge + 2 * way <= row_length):
            *_, bottom = tiles[-1].box
            tiles.append(Placed(edge - way / 2, bottom + 1, True, pips))
            y, way, has_turned = bottom + 2.5, -way, True
            continue
        if is_double and has_turned:
            edge -= way / 2
        upright = is_double and not has_turned
        length = 1 if upright else 2
        in_reading_order = pips if way > 0 else (pips[1], pips[0])
        tiles.append(Placed(edge + way * length / 2, y, upright, in_reading_order))
        edge, has_turned = edge + way * length, False
    return tiles
