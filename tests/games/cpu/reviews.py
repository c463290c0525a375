"""Random matches, reviewed."""

from random import Random

from games import cpu, engine
from harness.matches import random_rules, random_steps


def deal_of(state):
    return [tile for tiles in (*state.seat_tiles, state.boneyard) for tile in tiles]


def random_reviews(seed, matches):
    """The last state and the review of each, at any size and house rules, some with forfeits."""
    rng = Random(seed)
    for _ in range(matches):
        start = engine.new_match(random_rules(rng, 12), seats=rng.choice(engine.SEAT_COUNTS))
        steps = list(random_steps(rng, start, forfeit_chance=0.015))
        deals = [deal_of(step.after) for step in steps if not step.action]
        actions = [step.action for step in steps if step.action]
        yield steps[-1].after, cpu.review(start, deals, actions)
