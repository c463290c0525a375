"""Lists paged by cursor. A cursor is the last row's sort key, so new rows shift nothing."""

import base64
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from bergen_core.api.links import link_to
from bergen_core.api.serializers import CappedField, QuerySerializer

DEFAULT_LIMIT = 25
MAX_LIMIT = 100

Key = tuple[Any, ...]
Row = TypeVar("Row")
Rows = TypeVar("Rows", bound=QuerySet[Any, Any])


class Slice(NamedTuple, Generic[Row]):
    """The rows of one page, and the key after which the next one starts."""

    rows: Sequence[Row]
    next_key: Key | None

    def next_link(self, request: Request) -> str | None:
        if self.next_key is None:
            return None
        cursor = base64.urlsafe_b64encode(",".join(map(str, self.next_key)).encode())
        return replace_query_param(link_to(request), "cursor", cursor.decode().rstrip("="))


class CursorField(serializers.CharField):
    """An opaque sort key, whose parts are read by `readers`."""

    def __init__(self, *readers: Callable[[str], object]) -> None:
        super().__init__(required=False, max_length=2000, help_text="Follow `next` to get one.")
        self.readers = readers

    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            parts = base64.urlsafe_b64decode(text + "==").decode().split(",")
            return tuple(read(part) for read, part in zip(self.readers, parts, strict=True))
        except (ValueError, OverflowError):
            raise serializers.ValidationError(
                _("Follow the `next` link as it is."), "malformed_cursor"
            ) from None


def read_count(text: str) -> int:
    """One that fits a column of 32 bits."""
    if not 0 <= int(text) < 2**31:
        raise ValueError
    return int(text)


def read_time(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)


class PageQuery(QuerySerializer):
    limit = CappedField(
        min_value=1, cap=MAX_LIMIT, default=DEFAULT_LIMIT, help_text="Cut to 100 at most."
    )
    cursor = CursorField(read_time, UUID)


def falling(rows: Rows, fields: tuple[str, str], below: Key | None) -> Rows:
    """`rows` in falling order of two fields, starting after the key `below`."""
    first, second = fields
    if below:
        # The first condition alone is what lets the database start inside its index.
        rows = rows.filter(
            Q(**{f"{first}__lte": below[0]}),
            Q(**{f"{first}__lt": below[0]}) | Q(**{f"{second}__lt": below[1]}),
        )
    return rows.order_by(f"-{first}", f"-{second}")


def slice_of(
    rows: Sequence[Row] | QuerySet[Any, Row], limit: int, key: Callable[[Row], Key]
) -> Slice[Row]:
    """The first `limit` of `rows`. One more is read, to learn whether there is a further page."""
    read = list(rows[: limit + 1])
    return Slice(read[:limit], key(read[limit - 1]) if len(read) > limit else None)


def newest_first(
    rows: QuerySet[Any, Row], fields: tuple[str, str], limit: int, cursor: Key | None
) -> Slice[Row]:
    """One page of models. `fields` are a time and an id, as `PageQuery`'s cursor has them."""
    return slice_of(falling(rows, fields, cursor), limit, key=attrgetter(*fields))
