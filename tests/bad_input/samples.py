"""A good record to spoil, and values to spoil things with."""

import random

from games import engine
from games.records import Fairness, Record, RecordSeat, commitment_to, record_json, shuffle

SEED = "5eed" * 16


def good_record():
    """Three seats, several hands and a forfeit, dealt from a seed."""
    rng, rules = random.Random(3), engine.Rules.of(seats=3, target=8)
    state, deals, actions = engine.new_match(rules, seats=3, cpus=[2]), [], []
    while not state.is_over:
        if state.needs_deal:
            deals.append(shuffle(SEED, "a,,", len(deals) + 1))
            state, _ = engine.deal(state, deals[-1])
        elif len(actions) == 10:
            actions.append(engine.Action(1, engine.Forfeit("timeout")))
            state, _ = engine.forfeit(state, 1, "timeout")
        else:
            actions.append(engine.Action(state.turn, rng.choice(engine.legal_moves(state))))
            state, _ = engine.apply(state, actions[-1].move)
    seats = (RecordSeat("Bjørn", None), RecordSeat("Ада", None), RecordSeat(None, "easy"))
    fairness = Fairness(commitment_to(SEED), "a,,", SEED)
    played = (tuple(deals), fairness, tuple(actions), state.scores, state.places)
    return record_json(Record("sample", None, "standard", rules, seats, *played))


def places_in(value, path=()):
    """The path of `value` and of everything inside it."""
    yield path
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places_in(inner, (*path, key))


def replaced(value, path, new):
    """A copy of `value` with `new` at `path`."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy
