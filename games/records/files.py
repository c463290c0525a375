"""The records in a saved file: one or many, on a line each or pretty-printed, in any UTF."""

import io
import json
from collections.abc import Iterator

from games.records.record import InvalidRecord

# Far beyond any real record. It bounds the memory that an unclosed bracket can take.
_LONGEST_VALUE = 16 * 1024 * 1024
_FIRST_READ = 64 * 1024
# Files that were joined with `cat` have a BOM between records too.
_BETWEEN = " \t\r\n\ufeff"


def values_in(file: io.BufferedReader) -> Iterator[object]:
    """Each record's JSON in turn, in constant memory. Raises InvalidRecord where JSON stops."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
    decoder, pending, is_all_read, lines_done = json.JSONDecoder(), "", False, 0
    while (start := len(pending) - len(pending.lstrip(_BETWEEN))) < len(pending) or not is_all_read:
        lines_done += pending.count("\n", 0, start)
        pending = pending[start:]
        try:
            value, end = decoder.raw_decode(pending)
        except (ValueError, RecursionError) as error:
            if is_all_read or len(pending) > _LONGEST_VALUE:
                raise InvalidRecord(_why_unreadable(error, lines_done)) from None
            more = _read(text, max(len(pending), _FIRST_READ))
            pending, is_all_read = pending + more, not more
        else:
            lines_done += pending.count("\n", 0, end)
            pending = pending[end:]
            # `jq --slurp` makes a list of an export.
            yield from value if isinstance(value, list) else [value]


def _why_unreadable(error: Exception, lines_done: int) -> str:
    # An error this far in may only be where we stopped reading.
    if isinstance(error, json.JSONDecodeError) and error.pos < _LONGEST_VALUE // 2:
        return f"Line {lines_done + error.lineno} is not JSON: {error.msg.removesuffix(' at')}."
    return f"The value from line {lines_done + 1} is too big. Give each record a line of its own."


def _read(text: io.TextIOWrapper, size: int) -> str:
    try:
        return text.read(size)
    except UnicodeError:
        raise InvalidRecord("This is not UTF-8 or UTF-16 text.") from None
