"""The records in a saved file: one or many, on a line each or pretty-printed, in any UTF."""

import io
import json
import re
from collections.abc import Iterator

from games.records.record import InvalidRecord

# Far beyond any real record. It bounds the memory that an unclosed bracket can take.
_LONGEST_VALUE = 16 * 1024 * 1024
_FIRST_READ = 64 * 1024
# `jq --slurp` makes a list of an export, and files joined with `cat` have a BOM between records.
_VALUE = re.compile(r"[^\s\ufeff\[\],]")
_UNDECODED = re.compile(r"[\udc80-\udcff]")
_NOT_TEXT = "is not UTF-8 or UTF-16 text."


def values_in(file: io.BufferedReader) -> Iterator[object]:
    """Each record's JSON in turn, in constant memory, or an InvalidRecord in place of one."""
    text = _Text(file)
    try:
        while text.skip_to_value():
            yield text.take_value()
    except UnicodeError:
        yield InvalidRecord(f"What follows line {text.line} {_NOT_TEXT}")
    else:
        if text.open_lists > 0:
            yield InvalidRecord("The file ends before its list of records does.")


class _Text:
    """The part of a file that has been read and not yet used."""

    def __init__(self, file: io.BufferedReader) -> None:
        encoding = json.detect_encoding(file.peek(4)[:4])
        self._file = io.TextIOWrapper(file, encoding, errors="surrogateescape")
        self._pending = ""
        self._indent = 0
        self.line = 1
        self.open_lists = 0

    def skip_to_value(self) -> bool:
        start = self._find(_VALUE)
        skipped = self._take(start.start() if start else len(self._pending))
        self.open_lists += skipped.count("[") - skipped.count("]")
        if "\n" in skipped:
            self._indent = len(skipped.rpartition("\n")[2])
        return start is not None

    def take_value(self) -> object:
        line = self.line
        try:
            value, end = self._decode()
        except (ValueError, RecursionError) as error:
            return self._skip_broken_value(error)
        is_text = not _UNDECODED.search(self._take(end))
        return value if is_text else InvalidRecord(f"The record at line {line} {_NOT_TEXT}")

    def _decode(self) -> tuple[object, int]:
        while True:
            try:
                return json.JSONDecoder().raw_decode(self._pending)
            except json.JSONDecodeError as error:
                # A fault in the last line may only be where we stopped reading.
                if "\n" in self._pending[error.pos :] or not self._read_more():
                    raise

    def _skip_broken_value(self, error: Exception) -> InvalidRecord:
        """The next begins on the first line that is indented no further, and closes nothing."""
        found = self._find(re.compile(rf"\n[ \t]{{0,{self._indent}}}[^\s}}\]]"))
        line = self.line
        broken = self._take(found.start() if found else len(self._pending)).rstrip()
        # Its end may have taken a list's with it.
        self.open_lists = 0
        if not isinstance(error, json.JSONDecodeError) or len(broken) > _LONGEST_VALUE:
            return InvalidRecord(f"The value at line {line} is too big to be a record.")
        if error.pos >= len(broken):
            return InvalidRecord(f"The record at line {line} is cut short.")
        why = error.msg.removesuffix(" at")
        return InvalidRecord(f"Line {line + error.lineno - 1} is not JSON: {why}.")

    def _find(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        while not (found := pattern.search(self._pending)):
            if not self._read_more():
                return None
        return found

    def _take(self, length: int) -> str:
        taken, self._pending = self._pending[:length], self._pending[length:]
        self.line += taken.count("\n")
        return taken

    def _read_more(self) -> bool:
        if len(self._pending) > _LONGEST_VALUE:
            return False
        more = self._file.read(max(len(self._pending), _FIRST_READ))
        self._pending += more
        return bool(more)
