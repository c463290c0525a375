"""Tiles, and the lists that they come in."""

from bergen_api.openapi.shapes import COUNT, PIPS, about, list_of, ref
from games import engine

TILE = ref("Tile")
TILES = list_of(TILE)
SEAT_TILES = about("A sorted list for each seat.", list_of(TILES))
SCORES = about("Each seat's score.", list_of(COUNT))
PLACES = about("Each seat's place, from 1. Seats can share one.", list_of(COUNT))
DEAL = {
    **about("All 28 tiles in dealing order.", list_of(TILE, len(engine.TILES))),
    "uniqueItems": True,
    "examples": [engine.tile_names(engine.TILES)],
}
LINE = {
    **about("From left to right, each tile's numbers as it lies.", list_of(list_of(PIPS, 2))),
    "examples": [[[4, 4], [4, 1], [1, 2]]],
}

TYPES = {
    "Tile": {
        "type": "string",
        "pattern": "^[0-6]-[0-6]$",
        "description": "A domino, low number first. A request may also write `3-5` as `5-3`, "
        "`[3-5]`, `3|5`, `3:5`, or as the JSON list `[3, 5]`.",
        "examples": ["3-5"],
    }
}
