"""The tiles on the table: their ends, laying one more, and the header that it makes."""

from typing import Literal, NamedTuple, get_args

from games.engine.rules import Rules
from games.engine.tiles import Tile

Side = Literal["left", "right"]
Header = Literal["opening_double", "double", "triple"]
# Left to right, each tile turned so that neighbours touch on equal numbers.
Line = tuple[tuple[int, int], ...]

SIDES: tuple[Side, ...] = get_args(Side)
HEADERS: tuple[Header, ...] = get_args(Header)


class End(NamedTuple):
    pips: int
    double: bool


def ends_of(line: Line) -> tuple[End, End]:
    """The left and the right end of a line that has a tile."""
    (left, left_inner), (right_inner, right) = line[0], line[-1]
    return End(left, left == left_inner), End(right, right == right_inner)


def lay(line: Line, tile: Tile, side: Side | None) -> Line:
    """The line with `tile` added. It must fit; `side` is None for the lead."""
    low, high = tile
    if not line:
        return ((low, high),)
    if side == "left":
        return ((low, high) if high == line[0][0] else (high, low), *line)
    return (*line, (low, high) if low == line[-1][1] else (high, low))


def header_of(line: Line) -> Header | None:
    """The header made by whichever tile completed this line."""
    (left, left_inner), (right_inner, right) = line[0], line[-1]
    if left != right:
        return None
    if len(line) == 1:
        return "opening_double"
    return "triple" if left == left_inner or right == right_inner else "double"


def header_points(rules: Rules, header: Header | None, score: int) -> int:
    """What `header` is worth to a seat that has `score`."""
    if header is None:
        return 0
    needed = rules.target - score
    if rules.brake and needed <= 3:
        return 2 if needed == 3 else 1
    return 3 if header == "triple" else 2
