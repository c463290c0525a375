"""The 28 dominoes of a double-six set, and reading them as people write them."""

import re
from typing import NamedTuple

from games.engine.words import gettext as _


class MalformedTile(ValueError):
    """The value is no tile, or no deal, in any accepted spelling."""


class Tile(NamedTuple):
    """One domino, low number first."""

    low: int
    high: int

    def __str__(self) -> str:
        return NAMES[self]

    @property
    def pips(self) -> int:
        return self.low + self.high

    @property
    def is_double(self) -> bool:
        return self.low == self.high


TILES = tuple(Tile(low, high) for low in range(7) for high in range(low, 7))
NAMES = {tile: f"{tile.low}-{tile.high}" for tile in TILES}
BY_NAME = {name: tile for tile, name in NAMES.items()}

_PAIR = r"\s*([0-6])\s*[-|:]\s*([0-6])\s*"
_SPELLING = re.compile(rf"\[{_PAIR}\]|{_PAIR}")


def parse_tile(value: object) -> Tile:
    """Read `"3-5"`, `"5-3"`, `"[3-5]"`, `"3|5"`, `"3:5"` or `[3, 5]`, else raise MalformedTile."""
    if isinstance(value, str):
        if value in BY_NAME:
            return BY_NAME[value]
        if spelling := _SPELLING.fullmatch(value.strip()):
            return Tile(*sorted(int(number) for number in spelling.groups() if number))
    elif (
        isinstance(value, list | tuple)
        and len(value) == 2
        and all(type(number) is int and 0 <= number <= 6 for number in value)
    ):
        return Tile(*sorted(value))
    raise MalformedTile(_('A tile is two numbers from 0 to 6, such as "3-5" or [3, 5].'))


def parse_deal(value: object) -> tuple[Tile, ...]:
    """Read a list that holds each of the 28 tiles once, else raise MalformedTile."""
    if not isinstance(value, list | tuple) or len(value) != len(TILES):
        raise MalformedTile(_("A deal is a list of all 28 tiles."))
    tiles = tuple(parse_tile(item) for item in value)
    if missing := sorted(set(TILES) - set(tiles)):
        raise MalformedTile(
            _("A deal holds each tile once, and this one lacks {missing}.").format(
                missing=missing[0]
            )
        )
    return tiles


def tile_names(tiles: tuple[Tile, ...]) -> list[str]:
    return [NAMES[tile] for tile in tiles]
