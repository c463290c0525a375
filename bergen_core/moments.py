"""Reading a day or a time that a person wrote. Standard library only."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time

# Stricter than `fromisoformat`, which reads a day's offset as a time, and 10.5 as 10:00:00.5.
# An unescaped `+` before an offset reaches us as a space.
_MOMENT = re.compile(
    r"""
    (?P<day> \d{4}-\d\d-\d\d | \d{8} | \d{4}-?W\d\d-?\d )
    ( [T_ ] (?P<clock> \d\d (:?\d\d (:?\d\d ([.,]\d+)? )? )? ) )?
    [ ]?? (?P<offset> Z | [-+ ] \d\d (:?[0-5]\d)? )?
    """,
    re.VERBOSE | re.ASCII,
)


def read_moment(text: str, *, of_day: time) -> datetime:
    """A whole day stands for its `of_day`, and no offset means UTC. Raises ValueError."""
    if parts := _MOMENT.fullmatch(text.strip().upper()):
        clock = parts["clock"] or of_day.isoformat()
        offset = (parts["offset"] or "Z").replace(" ", "+")
        with suppress(OverflowError):
            return datetime.fromisoformat(f"{parts['day']}T{clock}{offset}").astimezone(UTC)
    raise ValueError("neither a day nor a time")
