"""A finished match as a value, and as `bergen-record/1` JSON."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from games import engine
from games.engine.storage import Json
from games.engine.wire import move_json

FORMAT = "bergen-record/1"


class InvalidRecord(ValueError):
    """The message names the first thing that is wrong."""


class RecordSeat(NamedTuple):
    username: str | None
    level: str | None


class Fairness(NamedTuple):
    commitment: str
    entropy: str
    seed: str | None


class Record(NamedTuple):
    id: str | None
    finished_at: datetime | None
    preset: str
    rules: engine.Rules
    seats: tuple[RecordSeat, ...]
    deals: tuple[tuple[engine.Tile, ...], ...]
    fairness: Fairness | None
    actions: tuple[engine.Action, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]

    @property
    def start(self) -> engine.State:
        cpus = [number for number, seat in enumerate(self.seats) if seat.level]
        return engine.new_match(self.rules, seats=len(self.seats), cpus=cpus)


def record_json(record: Record) -> Json:
    return {
        "format": FORMAT,
        "id": record.id,
        "finished_at": record.finished_at,
        "rules": {"preset": record.preset, **record.rules.options()},
        "seats": [seat._asdict() for seat in record.seats],
        "deals": [engine.tile_names(deal) for deal in record.deals],
        "fairness": record.fairness and record.fairness._asdict(),
        "moves": [_action_json(action) for action in record.actions],
        "scores": list(record.scores),
        "places": list(record.places),
    }


def digest_of(
    rules: engine.Rules,
    seats: Iterable[RecordSeat],
    deals: Iterable[tuple[engine.Tile, ...]],
    actions: Iterable[engine.Action],
) -> str:
    """The same for two records of one match, however they were written."""
    played = [
        rules.options(),
        [(name and unicodedata.normalize("NFC", name), level) for name, level in seats],
        [engine.tile_names(deal) for deal in deals],
        [_action_json(action) for action in actions],
    ]
    return hashlib.sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()


def _action_json(action: engine.Action) -> Json:
    seat, move = action
    if isinstance(move, engine.Forfeit):
        return {"seat": seat, "type": "forfeit", "reason": move.reason}
    return {"seat": seat, **(move_json(move) if move.tile else {"type": move.type})}
