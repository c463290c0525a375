import json
import random
from itertools import count

import pytest

from games import engine
from games.records import (
    Fairness,
    Record,
    RecordSeat,
    commitment_to,
    record_json,
    shuffle,
)

SEED, ENTROPY = "ab" * 32, "salt,"


@pytest.fixture
def record():
    """The JSON of a short match of several hands, made with no service."""
    rng, rules, numbers = random.Random(0), engine.Rules(target=7), count(1)
    state, deals, actions = engine.new_match(rules), [], []
    while not state.is_over:
        if state.needs_deal:
            deals.append(shuffle(SEED, ENTROPY, next(numbers)))
            state, _ = engine.deal(state, deals[-1])
        actions.append(engine.Action(state.turn, rng.choice(engine.legal_moves(state))))
        state, _ = engine.apply(state, actions[-1].move)
    played = Record(
        id="first",
        finished_at=None,
        preset="standard",
        rules=rules,
        seats=(RecordSeat("Bjørn", None), RecordSeat(None, "medium")),
        deals=tuple(deals),
        fairness=Fairness(commitment_to(SEED), ENTROPY, SEED),
        actions=tuple(actions),
        scores=state.scores,
        places=state.places,
    )
    return json.loads(json.dumps(record_json(played)))
