"""Tiles and the engine's vocabularies, under the names that the API gives them."""

from typing import Annotated

from bergen_core.types import Count, described, named
from games import cpu, engine

Side = Annotated[engine.Side, named("Side")]
Header = Annotated[engine.Header, named("Header")]
MoveType = Annotated[engine.MoveType, named("MoveType")]
ForfeitReason = Annotated[engine.ForfeitReason, named("ForfeitReason")]
HandEnding = Annotated[engine.HandEnding, named("HandEnding")]
Level = Annotated[cpu.Level, named("Level")]

Tile = Annotated[
    str,
    named(
        "Tile",
        pattern="^[0-6]-[0-6]$",
        description="A domino, low number first. A request may also write `3-5` as `5-3`, "
        "`[3-5]`, `3|5`, `3:5`, or as the JSON list `[3, 5]`.",
        examples=["3-5"],
    ),
]
Deal = Annotated[
    list[Tile],
    described(
        "All 28 tiles in dealing order.",
        minItems=len(engine.TILES),
        maxItems=len(engine.TILES),
        uniqueItems=True,
        examples=[engine.tile_names(engine.TILES)],
    ),
]
Pips = Annotated[int, described(minimum=0, maximum=6)]
SeatNumber = Annotated[int, described(minimum=0, maximum=3)]
Line = Annotated[
    tuple[Annotated[tuple[Pips, ...], described(minItems=2, maxItems=2)], ...],
    described(
        "From left to right, each tile's numbers as it lies.", examples=[[[4, 4], [4, 1], [1, 2]]]
    ),
]
SeatTiles = Annotated[list[list[Tile]], described("A sorted list for each seat.")]
Scores = Annotated[tuple[Count, ...], described("Each seat's score.")]
Places = Annotated[tuple[Count, ...], described("Each seat's place, from 1. Seats can share one.")]
