"""Records as flat rows, for pandas, DuckDB or a spreadsheet. They join on `match_id` and `seat`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from bergen_client.types import Record, RecordedHand

Row = dict[str, Any]


def seats(records: Iterable[Record]) -> list[Row]:
    """One for each seat of each match."""
    return [
        {
            "match_id": record.id,
            "seat": number,
            **asdict(seat),
            "score": record.scores[number],
            "place": record.places[number],
            "seats": len(record.seats),
            "preset": record.rules.preset,
            "target": record.rules.target,
            "pool": record.pool,
            "finished_at": record.finished_at,
        }
        for record in records
        for number, seat in enumerate(record.seats)
    ]


def hands(records: Iterable[Record]) -> list[Row]:
    """One for each seat of each hand. `points` is all that the seat scored in it."""
    rows = []
    for record in records:
        before, size = [0] * len(record.seats), record.rules.tiles_each
        for hand, deal in zip(_hands_of(record), record.deals, strict=True):
            for seat, score in enumerate(hand.scores):
                dealt = deal[seat * size : (seat + 1) * size]
                rows.append(
                    {
                        "match_id": record.id,
                        "hand": hand.number,
                        "seat": seat,
                        "doubles_dealt": sum(tile[0] == tile[-1] for tile in dealt),
                        "led": hand.leader == seat,
                        "won": hand.winner == seat,
                        "reason": hand.reason,
                        "points": score - before[seat],
                        "score": score,
                    }
                )
            before = hand.scores
    return rows


def moves(records: Iterable[Record]) -> list[Row]:
    """One for each move. `number` counts from 1 through the match."""
    rows = []
    for record in records:
        in_hands = [hand.number for hand in _hands_of(record) for _ in range(hand.moves)]
        for number, (hand, move) in enumerate(zip(in_hands, record.moves, strict=True), 1):
            rows.append({"match_id": record.id, "hand": hand, "number": number, **asdict(move)})
    return rows


def save(rows: Iterable[Row], path: str | PathLike[str]) -> None:
    """As JSON Lines."""
    Path(path).write_bytes(msgspec.json.Encoder().encode_lines(rows))


def _hands_of(record: Record) -> list[RecordedHand]:
    if record.hands is None:
        raise ValueError('Ask for the records with `include=["hands"]`.')
    return record.hands
