"""Serializers and fields that forgive spelling, and refuse what they do not know."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime, time
from functools import cache
from itertools import islice, product
from typing import Any, NamedTuple
from uuid import UUID

from django.http import QueryDict
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from bergen_core.api.errors import MOST_ERRORS
from bergen_core.moments import read_moment
from bergen_core.realtime.long_poll import MAX_WAIT_SECONDS
from bergen_core.types import words_of

_LONGEST_FIELD_NAME = 100
_LONGEST_MOMENT = 64
_MOST_SPELLINGS = 16
# Controls, line breaks and changes of direction.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_NOT_AN_OBJECT = gettext_lazy("This must be a JSON object.")


class StrictSerializer(serializers.Serializer[Any]):
    """A request body. A misspelt field is an error, so that it can never start the wrong game."""

    default_error_messages = {"null": _NOT_AN_OBJECT}

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValidationError({"non_field_errors": [_NOT_AN_OBJECT]}, "not_an_object")
        if unknown := [name for name in data if name not in self.fields]:
            message = _no_such_field(self.fields)
            names = unknown[:MOST_ERRORS]
            raise ValidationError(
                {name[:_LONGEST_FIELD_NAME]: [message] for name in names}, "unknown_field"
            )
        return super().to_internal_value(data)


class QuerySerializer(serializers.Serializer[Any]):
    """A query string, as it was sent. A filter that was dropped would give a wrong answer."""

    def to_internal_value(self, data: bytes) -> Any:
        given: dict[str, object] = {}
        errors = {}
        for name, values in QueryDict(data).lists():
            field, texts = self.fields.get(name), list(filter(None, values))
            if field is None and not name.startswith("_"):
                message = _no_such_parameter(self.fields)
                errors[name[:_LONGEST_FIELD_NAME]] = [ErrorDetail(message, "unknown_parameter")]
            elif field is None or not texts:
                continue
            elif isinstance(field, SeveralField):
                given[name] = texts
            elif len(set(texts)) > 1:
                errors[name] = [ErrorDetail(_("Give this only once."), "repeated")]
            elif isinstance(field, MomentField):
                with_pluses = QueryDict(data.replace(b"+", b"%2B")).getlist(name)
                given[name] = _Spellings(texts[0], next(filter(None, with_pluses)))
            else:
                given[name] = texts[0]
        if errors:
            raise ValidationError(errors)
        return super().to_internal_value(given)


class _Spellings(NamedTuple):
    """A bare plus in a URL stands for a space, but people also write it for itself."""

    with_spaces: str
    with_pluses: str

    def each(self) -> Iterator[str]:
        characters = ({*pair} for pair in zip(*self, strict=True))
        return islice(map("".join, product(*characters)), _MOST_SPELLINGS)


def _no_such_field(names: Collection[str]) -> str:
    if not names:
        return _("There is no such field. This call takes none.")
    return _("There is no such field. The fields are: {names}.").format(names=", ".join(names))


def _no_such_parameter(names: Collection[str]) -> str:
    if not names:
        return _("There is no such parameter. This call takes none.")
    listed = ", ".join(names)
    return _("There is no such parameter. The parameters are: {names}.").format(names=listed)


class DocumentedField(serializers.Field[Any, Any, Any, Any]):
    """A field that the schema shows as this type, and not as its DRF class would suggest."""

    documented_as: object


class ChoiceField(DocumentedField, serializers.ChoiceField):
    """A word of a named vocabulary, in any letter case."""

    def __init__(self, vocabulary: object, **options: Any) -> None:
        super().__init__(words_of(vocabulary), **options)
        self.documented_as = vocabulary

    def to_internal_value(self, data: Any) -> Any:
        word = data.strip().lower() if isinstance(data, str) else None
        if word not in self.choices:
            raise ValidationError(
                _("Choose one of: {choices}.").format(choices=", ".join(self.choices)),
                "invalid_choice",
            )
        return word


class FlagField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data.strip() if isinstance(data, str) else data)


class IdField(serializers.UUIDField):
    default_error_messages = {"invalid": gettext_lazy("This must be an id, as the API gave it.")}

    def to_internal_value(self, data: Any) -> UUID:
        # DRF would take any whole number for an id.
        return super().to_internal_value(str(data).strip())


class TextField(serializers.CharField):
    """Measured before it is read: normalising a long run of accents takes quadratic time."""

    def __init__(self, *, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> Any:
        text = super().to_internal_value(data)
        self.run_validators(text)
        return text


class LabelField(TextField):
    """One line of someone's own words, which others will read."""

    def to_internal_value(self, data: Any) -> str:
        text: str = super().to_internal_value(data)
        if _UNPRINTABLE.search(text):
            raise ValidationError(
                _("Use one line of text, with no control characters."), "control_characters"
            )
        if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
            raise ValidationError(_("This needs something that can be seen."), "nothing_visible")
        return text


class DescriptionField(TextField):
    """A few lines of someone's own words, or none."""

    def __init__(self) -> None:
        about = "Plain text, which may have several lines."
        super().__init__(
            max_length=2000, required=False, allow_blank=True, allow_null=True, help_text=about
        )

    def run_validation(self, data: Any = serializers.empty) -> str:
        lines = (super().run_validation(data) or "").replace("\t", " ").splitlines()
        if any(map(_UNPRINTABLE.search, lines)):
            raise ValidationError(_("Use text with no control characters."), "control_characters")
        return "\n".join(lines)


class ItemsField(serializers.ListField):
    """Counted before any is read, since reading one may cost a query."""

    def run_child_validation(self, data: Any) -> Any:
        self.run_validators(data)
        return super().run_child_validation(data)


class CappedField(serializers.IntegerField):
    """A whole number that is cut to `cap` instead of being refused."""

    def __init__(self, *, cap: int, **options: Any) -> None:
        super().__init__(**options)
        self.cap = cap

    def to_internal_value(self, data: Any) -> int:
        return min(super().to_internal_value(data), self.cap)


class SeveralField(serializers.ListField):
    """A parameter with several values: joined by commas, repeated, or both."""

    def to_internal_value(self, data: Any) -> Any:
        parts = [part for text in data for part in text.split(",") if part.strip()]
        self.run_validators(parts)
        # An error is the parameter's, where a list's would be an item's.
        return [self.child.run_validation(part) for part in parts]


class MomentField(serializers.CharField):
    """A time, or a whole day, which stands for its `of_day`. Without an offset it is in UTC."""

    def __init__(self, *, of_day: time, **options: Any) -> None:
        super().__init__(max_length=_LONGEST_MOMENT, **options)
        self.of_day = of_day

    def run_validation(self, data: Any = serializers.empty) -> Any:
        is_from_url = isinstance(data, _Spellings)
        if (text := super().run_validation(data.with_spaces if is_from_url else data)) is None:
            return None
        readings: set[datetime] = set()
        for spelling in data.each() if is_from_url else ():
            with suppress(ValueError):
                readings.add(read_moment(spelling, of_day=self.of_day))
        if len(readings) > 1:
            raise ValidationError(
                _(
                    "The + could be a space or an offset's sign. Write T before a time, "
                    "and %2B for a "
                    "plus."
                ),
                "ambiguous_time",
            )
        try:
            return readings.pop() if readings else read_moment(text, of_day=self.of_day)
        except ValueError as error:
            raise ValidationError(_(str(error)), "malformed_time") from None


class WaitField(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        seconds = super().to_internal_value(data)
        if math.isnan(seconds):
            self.fail("invalid")
        return min(seconds, MAX_WAIT_SECONDS)


class WaitQuery(QuerySerializer):
    wait = WaitField(
        min_value=0, default=0, help_text="Seconds to wait for news. Cut to 60 at most."
    )


def validated(serializer: type[StrictSerializer | QuerySerializer], data: object) -> dict[str, Any]:
    """The clean values. Raises ValidationError."""
    values: dict[str, Any] = _shared(serializer, get_language()).run_validation(data)
    return values


@cache
def _shared(
    serializer: type[serializers.Serializer[Any]], language: str
) -> serializers.Serializer[Any]:
    # Building a serializer costs more than using it, and run_validation keeps no state.
    # But a field keeps its messages in the language in which they were first used.
    return serializer()
