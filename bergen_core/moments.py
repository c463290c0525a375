"""Reading a day or a time that a person wrote. Standard library only."""

import re
from datetime import UTC, datetime, time, timedelta

# Stricter than `fromisoformat`, which reads a day's offset as a time, and 10.5 as 10:00:00.5.
_MOMENT = re.compile(
    r"""
    (?P<day> \d{4}-\d\d-\d\d | \d{8} | \d{4}-?W\d\d-?\d )
    ( (?P<joiner> [T_] | \s+ ) (?P<clock> \d\d (:?\d\d (?P<seconds> :?\d\d ([.,]\d+)? )? )? ) )?
    \s* ( Z | UTC | (?P<offset> [-+] \d\d (:?[0-5]\d)? ) )?
    """.replace(r"\d", "[0-9]"),
    re.VERBOSE,
)
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)
# It marks a sentence for the catalogues, in which the caller looks it up.
gettext_noop = str
_FORMS = gettext_noop("Give a day, 2026-12-25 or 2026-12-25-05:00, or a time, 2026-12-25T10:00Z.")
_SPAN = gettext_noop("This could be a span of time. Write one time, as 2026-12-25T10:00-05:00.")
_OFFSET = gettext_noop("No time zone has that offset. They run from -12:00 to +14:00.")


def read_moment(text: str, *, of_day: time) -> datetime:
    """A whole day stands for its `of_day`, and no offset means UTC. A ValueError says why not."""
    if not (parts := _MOMENT.fullmatch(text.strip().upper())):
        raise ValueError(_FORMS)
    clock = parts["clock"] or of_day.isoformat()
    try:
        written = datetime.fromisoformat(f"{parts['day']}T{clock}{parts['offset'] or 'Z'}")
        moment = written.astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError(_FORMS) from None
    offset = written.utcoffset() or timedelta()
    is_casual = parts["clock"] and parts["joiner"] != "T" and not parts["seconds"]
    if is_casual and (parts["offset"] or "").startswith("-"):
        raise ValueError(_SPAN)
    if not _WESTMOST <= offset <= _EASTMOST:
        raise ValueError(_OFFSET)
    if is_casual and offset and len(clock) == len("19"):
        raise ValueError(_FORMS)
    return moment
