"""The portable record of a match, and the shuffle that anyone can check. No Django."""

from games.records.checking import checked_steps
from games.records.reading import read_record
from games.records.record import FORMAT, Fairness, InvalidRecord, Record, RecordSeat, record_json
from games.records.shuffling import commitment_to, new_seed, shuffle

__all__ = [
    "FORMAT",
    "Fairness",
    "InvalidRecord",
    "Record",
    "RecordSeat",
    "checked_steps",
    "commitment_to",
    "new_seed",
    "read_record",
    "record_json",
    "shuffle",
]
