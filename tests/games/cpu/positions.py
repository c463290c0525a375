"""Positions to put before a level: written out, or met in random matches."""

from random import Random

from games import engine
from harness.matches import random_rules, random_steps


def tiles(names):
    return tuple(sorted(engine.parse_tile(name) for name in names.split()))


def play(name, end=None):
    return engine.Move("play", engine.parse_tile(name), end)


def position(line, own, *rivals, scores=None, **options):
    """Seat 0 on turn, with no history to draw on. The other tiles are the boneyard."""
    laid = tuple((int(pair[0]), int(pair[2])) for pair in line.split())
    seat_tiles = tuple(tiles(names) for names in (own, *rivals))
    used = {*tiles(line), *(tile for held in seat_tiles for tile in held)}
    return engine.State(
        rules=engine.Rules(tiles_each=len(seat_tiles[1]), **options),
        scores=scores or (0,) * len(seat_tiles),
        seat_tiles=seat_tiles,
        hand_number=2,
        turn=0,
        line=laid,
        boneyard=tuple(tile for tile in engine.TILES if tile not in used),
    )


def random_turns(seed, matches, longest=12):
    """Every state with a seat on turn, in random matches of any size and house rules."""
    rng = Random(seed)
    for _ in range(matches):
        start = engine.new_match(random_rules(rng, longest), seats=rng.choice(engine.SEAT_COUNTS))
        for step in random_steps(rng, start):
            if step.action:
                yield step.before


def on_turn(state):
    return engine.view(state, state.turn)
