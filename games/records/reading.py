"""Reading a record from parsed JSON. Unknown fields are ignored, so newer records stay readable."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, time
from typing import Any, TypeVar

from bergen_core.moments import read_moment
from games import engine
from games.cpu import LEVELS
from games.records.record import FORMAT, Fairness, InvalidRecord, Record, RecordSeat
from games.records.shuffling import ENTROPY_PATTERN

LONGEST_LABEL = 100
# Controls, line breaks, changes of direction and half characters. `str.isprintable` would also
# refuse joined emoji, and letters that are newer than this Python.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

T = TypeVar("T")
Word = TypeVar("Word", bound=str)


def read_record(data: object) -> Record:
    """The record's form alone, or InvalidRecord. `checked_steps` tests what it says."""
    if isinstance(data, list):
        raise InvalidRecord("The record must be a JSON object, and this is a list. Give one.")
    record = _object(data, "The record")
    _choice(record.get("format"), "format", [FORMAT])
    seats = _each(record.get("seats"), "seats", _seat)
    if len(seats) not in engine.SEAT_COUNTS:
        raise InvalidRecord("seats must list 2, 3 or 4 seats.")
    preset, rules = _rules(_object(record.get("rules"), "rules"), len(seats))
    return Record(
        id=_label(record.get("id"), "id"),
        finished_at=_time(record.get("finished_at")),
        preset=preset,
        rules=rules,
        seats=seats,
        deals=_each(record.get("deals"), "deals", _deal),
        fairness=_fairness(record.get("fairness"), len(seats)),
        actions=_each(record.get("moves"), "moves", _action),
        scores=_each(record.get("scores"), "scores", _number),
        places=_each(record.get("places"), "places", _number),
    )


def _seat(value: object, where: str) -> RecordSeat:
    seat = _object(value, where)
    level = seat.get("level")
    return RecordSeat(
        _label(seat.get("username"), f"{where}.username"),
        None if level is None else _choice(level, f"{where}.level", LEVELS),
    )


def _rules(given: dict[str, Any], seats: int) -> tuple[str, engine.Rules]:
    options = {
        name: _whole(value.strip().lower() if isinstance(value, str) else value)
        for name, value in given.items()
        if name in engine.OPTIONS
    }
    preset = _choice(given.get("preset") or "standard", "rules.preset", engine.PRESETS)
    try:
        return preset, engine.Rules.of(preset, seats=seats, **options)
    except engine.InvalidRules as error:
        raise InvalidRecord(f"rules.{error}") from None


def _deal(value: object, where: str) -> tuple[engine.Tile, ...]:
    try:
        return engine.parse_deal(value)
    except engine.MalformedTile as error:
        raise InvalidRecord(f"{where}: {error}") from None


def _fairness(value: object, seats: int) -> Fairness | None:
    if value is None:
        return None
    fairness = _object(value, "fairness")
    entropy, seed = fairness.get("entropy"), fairness.get("seed")
    if not isinstance(entropy, str) or not re.fullmatch(
        ",".join([ENTROPY_PATTERN] * seats), entropy
    ):
        raise InvalidRecord("fairness.entropy must be each seat's entropy, joined by commas.")
    commitment = _digest(fairness.get("commitment"), "fairness.commitment")
    return Fairness(commitment, entropy, None if seed is None else _digest(seed, "fairness.seed"))


def _action(value: object, where: str) -> engine.Action:
    move = _object(value, where)
    seat = _number(move.get("seat"), f"{where}.seat")
    kind = _choice(move.get("type") or "play", f"{where}.type", [*engine.MOVE_TYPES, "forfeit"])
    if kind == "forfeit":
        reason = _choice(move.get("reason"), f"{where}.reason", engine.FORFEIT_REASONS)
        return engine.Action(seat, engine.Forfeit(reason))
    if kind != "play":
        return engine.Action(seat, engine.DRAW if kind == "draw" else engine.PASS)
    try:
        tile = engine.parse_tile(move.get("tile"))
    except engine.MalformedTile as error:
        raise InvalidRecord(f"{where}.tile: {error}") from None
    end = None if move.get("end") is None else _choice(move["end"], f"{where}.end", engine.SIDES)
    return engine.Action(seat, engine.Move("play", tile, end))


def _time(value: object) -> datetime | None:
    if value is None:
        return None
    try:
        return read_moment(str(value), of_day=time.min)
    except ValueError:
        raise InvalidRecord("finished_at must be a time such as 2026-12-25T10:00:00Z.") from None


def _object(value: object, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InvalidRecord(f"{where} must be a JSON object.")
    return value


def _each(value: object, where: str, read: Callable[[object, str], T]) -> tuple[T, ...]:
    if not isinstance(value, list):
        raise InvalidRecord(f"{where} must be a list.")
    return tuple(read(item, f"{where}.{index}") for index, item in enumerate(value))


def _choice(value: object, where: str, words: Iterable[Word]) -> Word:
    for word in words:
        if isinstance(value, str) and value.strip().lower() == word:
            return word
    raise InvalidRecord(f"{where} must be one of: {', '.join(words)}.")


def _whole(value: object) -> object:
    # Some tools write every number in quotes, and some with a decimal point.
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value):
        return int(value)
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _number(value: object, where: str) -> int:
    number = _whole(value)
    if type(number) is not int or not 0 <= number < 10_000:
        raise InvalidRecord(f"{where} must be a small whole number.")
    return number


def _label(value: object, where: str) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str) or len(value) > LONGEST_LABEL or _UNPRINTABLE.search(value):
        raise InvalidRecord(f"{where} must be printable text, {LONGEST_LABEL} characters at most.")
    return value


def _digest(value: object, where: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[0-9a-fA-F]{64}", value.strip()):
        raise InvalidRecord(f"{where} must be 64 hexadecimal digits.")
    return value.strip().lower()
