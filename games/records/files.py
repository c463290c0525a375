"""The records in a saved file: one, a list, or many in a row, on a line each or indented."""

import json
import re
from collections.abc import Iterable, Iterator

from games.records.record import InvalidRecord

# A record begins on a line that is not indented and closes nothing.
_NEXT_RECORD = re.compile(rb"\n(?=[^\s}\]])")
# Files that were joined with `cat` may have a BOM between their records, or not even a line break.
_VALUE = re.compile(r"[^\s\ufeff]")
_AFTER_RECORD = re.compile(r"[\s\ufeff]*(\{|\Z)")


def values_in(content: bytes) -> Iterator[object]:
    """Each record's JSON in turn, or an InvalidRecord in place of one."""
    try:
        values: Iterable[object] = [json.loads(content)]
    except (ValueError, RecursionError):
        values = _in_a_row(content)
    for value in values:
        yield from value if isinstance(value, list) else [value]


def _in_a_row(content: bytes) -> Iterator[object]:
    if b"\0" in content:
        yield InvalidRecord("Several records in a row must be in UTF-8. Save the file as UTF-8.")
        return
    line = 1
    for part in _NEXT_RECORD.split(content):
        try:
            yield from _values_of(part.decode())
        except (ValueError, RecursionError) as error:
            yield _fault_of(error, line)
        line += part.count(b"\n") + 1


def _values_of(text: str) -> Iterator[object]:
    end = 0
    while found := _VALUE.search(text, end):
        value, end = json.JSONDecoder().raw_decode(text, found.start())
        if not _AFTER_RECORD.match(text, end):
            # So a line that has lost its start is one fault, and not one for each value in it.
            raise json.JSONDecodeError("Extra data", text, end)
        yield value


def _fault_of(error: Exception, line: int) -> InvalidRecord:
    if isinstance(error, UnicodeError):
        return InvalidRecord(f"The record at line {line} is cut short, or is not UTF-8.")
    if not isinstance(error, json.JSONDecodeError):
        return InvalidRecord(f"The value at line {line} is too big to be a record.")
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return InvalidRecord(f"The record at line {line} is cut short.")
    why = error.msg.removesuffix(" at")
    return InvalidRecord(f"Line {line + error.lineno - 1} is not JSON: {why}.")
