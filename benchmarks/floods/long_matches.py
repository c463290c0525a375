"""Very long matches, and more of them than the limits would let anyone import."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID, uuid4

from games import engine
from games.records import Record, RecordSeat, new_seed, record_json
from harness.callers import Caller, ok
from harness.matches import shuffled
from harness.processes import Service


def database_of(embedded: Service) -> closing[sqlite3.Connection]:
    path = Path(embedded.env["BERGEN_DATA_DIR"]) / "bergen.sqlite3"
    return closing(sqlite3.connect(path, timeout=20, isolation_level=None))


def pile_up(embedded: Service, owner: Caller, count: int, *, public: bool = False) -> list[str]:
    """The ids of that many copies of a long import, written straight into the database."""
    model = UUID(ok(owner.post("records/", long_record(seed=0)), 201)["id"]).hex
    copies = [uuid4() for _ in range(count)]
    with database_of(embedded) as database:

        def copy(table: str, key: str, **changed: str | None) -> None:
            names = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(f":{name}" if name in changed else f'"{name}"' for name in names)
            statement = f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = :model"
            database.execute(statement, {"model": model, **changed})

        for key in copies:
            shown = {"visibility": "public", "importer_id": None, "seed": new_seed()}
            changed = shown if public else {}
            database.execute("BEGIN IMMEDIATE")
            copy("games_match", "id", id=key.hex, **changed)
            copy("games_seat", "match_id", id=None, match_id=key.hex, **changed)
            copy("games_hand", "match_id", match_id=key.hex)
            copy("games_move", "match_id", match_id=key.hex)
            database.execute("COMMIT")
    return [str(key) for key in copies]


def long_record(seed: int) -> dict:
    """Four seats that score as little as they can, on their way to 100."""
    rng, rules = (
        random.Random(seed),
        engine.Rules.of("standard", seats=4, target=100),
    )
    state, deals, actions = engine.new_match(rules, seats=4), [], []
    while not state.is_over:
        if state.needs_deal:
            deals.append(tuple(shuffled(rng)))
            state, _ = engine.deal(state, deals[-1])
        outcomes = {move: engine.apply(state, move)[0] for move in engine.legal_moves(state)}
        move = min(outcomes, key=lambda move: sum(outcomes[move].scores))
        actions.append(engine.Action(state.turn, move))
        state = outcomes[move]
    record = Record(
        id=f"long-{seed}",
        finished_at=None,
        preset="standard",
        rules=rules,
        seats=(RecordSeat(None, "easy"),) * 4,
        deals=tuple(deals),
        fairness=None,
        actions=tuple(actions),
        scores=state.scores,
        places=state.places,
    )
    return record_json(record)
