"""The records in a saved file: one or many, on a line each or pretty-printed, in any UTF."""

import io
import json
from collections.abc import Iterator

from games.records.record import InvalidRecord

# Far beyond any real record. It bounds the memory that an unclosed bracket can take.
_LONGEST_VALUE = 16 * 1024 * 1024
_FIRST_READ = 64 * 1024


def values_in(file: io.BufferedReader) -> Iterator[object]:
    """Each record's JSON in turn, in constant memory. Raises InvalidRecord where JSON stops."""
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
    decoder, pending, is_all_read = json.JSONDecoder(), "", False
    # Files that were joined with `cat` have a BOM between records too.
    while (pending := pending.lstrip(" \t\r\n\ufeff")) or not is_all_read:
        try:
            value, end = decoder.raw_decode(pending)
        except (ValueError, RecursionError) as error:
            if is_all_read or len(pending) > _LONGEST_VALUE:
                reason = error.msg if isinstance(error, json.JSONDecodeError) else "it is too big"
                raise InvalidRecord(f"This is not JSON: {reason}.") from None
            more = _read(text, max(len(pending), _FIRST_READ))
            pending, is_all_read = pending + more, not more
        else:
            pending = pending[end:]
            # `jq --slurp` makes a list of an export.
            yield from value if isinstance(value, list) else [value]


def _read(text: io.TextIOWrapper, size: int) -> str:
    try:
        return text.read(size)
    except UnicodeError:
        raise InvalidRecord("This is not UTF-8 or UTF-16 text.") from None
