"""Reading a record from parsed JSON. Unknown fields are ignored, so newer records stay readable."""

import re
from collections.abc import Iterable
from datetime import datetime, time
from typing import Annotated, Any, TypeVar

import msgspec

from bergen_core.moments import read_moment
from games import engine
from games.cpu import LEVELS
from games.engine.words import gettext as _
from games.records.record import FORMAT, Fairness, InvalidRecord, Record, RecordSeat
from games.records.shuffling import ENTROPY_PATTERN

LONGEST_LABEL = 100
# Controls, line breaks, changes of direction and half characters. `str.isprintable` would also
# refuse joined emoji, and letters that are newer than this Python.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
_Number = Annotated[int, msgspec.Meta(ge=0, lt=10_000)]


class _Seat(msgspec.Struct):
    username: str | None = None
    level: str | None = None


class _Fairness(msgspec.Struct):
    commitment: str
    entropy: str
    seed: str | None = None


class _Move(msgspec.Struct):
    seat: _Number
    type: str | None = None
    tile: Any = None
    end: str | None = None
    reason: str | None = None


class _Record(msgspec.Struct):
    """The shape alone. Words and tiles have many spellings, and are read afterwards."""

    rules: dict[str, Any]
    seats: Annotated[list[_Seat], msgspec.Meta(min_length=2, max_length=4)]
    deals: list[Any]
    moves: list[_Move]
    scores: tuple[_Number, ...]
    places: tuple[_Number, ...]
    id: str | None = None
    finished_at: str | None = None
    fairness: _Fairness | None = None


def read_record(data: object) -> Record:
    """The record's form alone, or InvalidRecord. `checked_steps` tests what it says."""
    if not isinstance(data, dict):
        raise InvalidRecord(
            _("The record must be one JSON object, and not a list or a bare value.")
        )
    _choice(data.get("format"), "format", [FORMAT])
    record = _converted(data, _Record)
    preset, rules = _rules(record.rules, len(record.seats))
    return Record(
        id=_label(record.id, "id"),
        finished_at=_time(record.finished_at),
        preset=preset,
        rules=rules,
        seats=tuple(_seat(seat, f"seats.{n}") for n, seat in enumerate(record.seats)),
        deals=tuple(_deal(deal, f"deals.{n}") for n, deal in enumerate(record.deals)),
        fairness=_fairness(record.fairness, len(record.seats)) if record.fairness else None,
        actions=tuple(_action(move, f"moves.{n}") for n, move in enumerate(record.moves)),
        scores=record.scores,
        places=record.places,
    )


def _converted(value: object, shape: type[T], where: str = "") -> T:
    try:
        # Some tools write every number in quotes, and some with a decimal point.
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        why, _at, path = str(error).partition(" - at ")
        place = where or ".".join(re.findall(r"\w+", path)) or _("The record")
        raise InvalidRecord(f"{place}: {why}.") from None
    except UnicodeError:
        raise InvalidRecord(_("The record holds half a character.")) from None


def _seat(seat: _Seat, where: str) -> RecordSeat:
    return RecordSeat(
        _label(seat.username, f"{where}.username"),
        None if seat.level is None else _choice(seat.level, f"{where}.level", LEVELS),
    )


def _rules(given: dict[str, Any], seats: int) -> tuple[str, engine.Rules]:
    options = {name: _option(name, given[name]) for name in engine.OPTIONS if name in given}
    preset = _choice(given.get("preset") or "standard", "rules.preset", engine.PRESETS)
    try:
        return preset, engine.Rules.of(preset, seats=seats, **options)
    except engine.InvalidRules as error:
        raise InvalidRecord(f"rules.{error}") from None


def _option(name: str, value: object) -> object:
    value = value.strip().lower() if isinstance(value, str) else value
    if isinstance(value, float) or (isinstance(value, str) and value.isdecimal()):
        return _converted(value, int, f"rules.{name}")
    return value


def _deal(value: object, where: str) -> tuple[engine.Tile, ...]:
    try:
        return engine.parse_deal(value)
    except engine.MalformedTile as error:
        raise InvalidRecord(f"{where}: {error}") from None


def _fairness(fairness: _Fairness, seats: int) -> Fairness:
    if not re.fullmatch(",".join([ENTROPY_PATTERN] * seats), fairness.entropy):
        raise InvalidRecord(_("fairness.entropy must be each seat's entropy, joined by commas."))
    commitment = _digest(fairness.commitment, "fairness.commitment")
    seed = None if fairness.seed is None else _digest(fairness.seed, "fairness.seed")
    return Fairness(commitment, fairness.entropy, seed)


def _action(move: _Move, where: str) -> engine.Action:
    kind = _choice(move.type or "play", f"{where}.type", [*engine.MOVE_TYPES, "forfeit"])
    if kind == "forfeit":
        reason = _choice(move.reason, f"{where}.reason", engine.FORFEIT_REASONS)
        return engine.Action(move.seat, engine.Forfeit(reason))
    if kind != "play":
        return engine.Action(move.seat, engine.DRAW if kind == "draw" else engine.PASS)
    try:
        tile = engine.parse_tile(move.tile)
    except engine.MalformedTile as error:
        raise InvalidRecord(f"{where}.tile: {error}") from None
    end = None if move.end is None else _choice(move.end, f"{where}.end", engine.SIDES)
    return engine.Action(move.seat, engine.Move("play", tile, end))


def _time(text: str | None) -> datetime | None:
    try:
        return None if text is None else read_moment(text, of_day=time.min)
    except ValueError:
        raise InvalidRecord(_("finished_at must be a time such as 2026-12-25T10:00:00Z.")) from None


def _choice(value: object, where: str, words: Iterable[Word]) -> Word:
    for word in words:
        if isinstance(value, str) and value.strip().lower() == word:
            return word
    raise InvalidRecord(
        _("{where} must be one of: {choices}.").format(where=where, choices=", ".join(words))
    )


def _label(text: str | None, where: str) -> str | None:
    if text and (len(text) > LONGEST_LABEL or _UNPRINTABLE.search(text)):
        raise InvalidRecord(
            _("{where} must be printable text, {most} characters at most.").format(
                where=where, most=LONGEST_LABEL
            )
        )
    return text


def _digest(text: str, where: str) -> str:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", text.strip()):
        raise InvalidRecord(_("{where} must be 64 hexadecimal digits.").format(where=where))
    return text.strip().lower()
