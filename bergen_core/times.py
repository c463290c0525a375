"""The service's clock. It counts whole milliseconds, which survive JSON, dumps and JavaScript."""

from datetime import UTC, datetime
from typing import Annotated, NewType

from bergen_core.types import described

# Answers hold times as text, since msgspec would write six decimals, or none.
_Rfc3339 = NewType("_Rfc3339", str)
Time = Annotated[_Rfc3339, described(format="date-time")]


def now() -> datetime:
    return to_millisecond(datetime.now(UTC))


def to_millisecond(moment: datetime) -> datetime:
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


def rfc3339(moment: datetime) -> Time:
    return _Rfc3339(moment.astimezone(UTC).isoformat(timespec="milliseconds")[:-6] + "Z")


def rfc3339_or_none(moment: datetime | None) -> Time | None:
    return None if moment is None else rfc3339(moment)
