"""The records in a saved file: one, a list, or many in a row, on a line each or indented."""

import json
import re
from collections.abc import Iterable, Iterator

from games.records.record import InvalidRecord

# Files that were joined with `cat` may have a BOM between their records.
_VALUE = re.compile(r"[^\s\ufeff]")
_AFTER_RECORD = re.compile(r"[ \t\r\ufeff]*(\n|\{|\Z)")
# After a broken record, the next begins on the first line that is not indented and closes nothing.
_NEXT_RECORD = re.compile(r"\n(?=[^\s}\]])")


def values_in(content: bytes) -> Iterator[object]:
    """Each record's JSON in turn, or an InvalidRecord in place of one."""
    try:
        values: Iterable[object] = [json.loads(content)]
    except (ValueError, RecursionError):
        values = _in_a_row(content)
    for value in values:
        yield from value if isinstance(value, list) else [value]


def _in_a_row(content: bytes) -> Iterator[object]:
    try:
        text = content.decode("utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        yield InvalidRecord(f"Line {line} is not UTF-8. Save the file as UTF-8.")
        return
    end = 0
    while found := _VALUE.search(text, end):
        try:
            value, end = json.JSONDecoder().raw_decode(text, found.start())
            if not _AFTER_RECORD.match(text, end):
                # So a line that has lost its start is one fault, and not one for each value in it.
                raise json.JSONDecodeError("Extra data", text, end)
        except (ValueError, RecursionError) as error:
            following = _NEXT_RECORD.search(text, found.start())
            end = following.start() if following else len(text)
            value = _fault_of(text, found.start(), end, error)
        yield value


def _fault_of(text: str, start: int, end: int, error: Exception) -> InvalidRecord:
    line = text.count("\n", 0, start) + 1
    if not isinstance(error, json.JSONDecodeError):
        return InvalidRecord(f"The value at line {line} is too big to be a record.")
    if not text[error.pos : end].strip():
        return InvalidRecord(f"The record at line {line} is cut short.")
    return InvalidRecord(f"Line {error.lineno} is not JSON: {error.msg.removesuffix(' at')}.")
