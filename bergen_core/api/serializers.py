"""Serializers and fields that forgive spelling, and refuse what they do not know."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import time
from functools import cache
from typing import Any
from uuid import UUID

from django.http import QueryDict
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.errors import MOST_ERRORS
from bergen_core.moments import read_moment
from bergen_core.types import words_of

_LONGEST_FIELD_NAME = 100
# Controls, line breaks and changes of direction.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_NOT_AN_OBJECT = "This must be a JSON object."


class StrictSerializer(serializers.Serializer[Any]):
    """A request body. A misspelt field is an error, so that it can never start the wrong game."""

    default_error_messages = {"null": _NOT_AN_OBJECT}

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValidationError({"non_field_errors": [_NOT_AN_OBJECT]})
        if unknown := [name for name in data if name not in self.fields]:
            fields = ", ".join(self.fields)
            advice = f"The fields are: {fields}." if fields else "This call takes none."
            message = f"There is no such field. {advice}"
            names = unknown[:MOST_ERRORS]
            raise ValidationError({name[:_LONGEST_FIELD_NAME]: [message] for name in names})
        return super().to_internal_value(data)


class QuerySerializer(serializers.Serializer[Any]):
    """A query string. Unknown and empty parameters are ignored."""

    def to_internal_value(self, data: QueryDict) -> Any:
        given = {
            name: values if isinstance(self.fields.get(name), SeveralField) else values[-1]
            for name, values in data.lists()
        }
        return super().to_internal_value({name: text for name, text in given.items() if any(text)})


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
            raise ValidationError(f"Choose one of: {', '.join(self.choices)}.")
        return word


class FlagField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data.strip() if isinstance(data, str) else data)


class IdField(serializers.UUIDField):
    default_error_messages = {"invalid": "This must be an id, as the API gave it."}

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
            raise ValidationError("Use one line of text, with no control characters.")
        if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
            raise ValidationError("This needs something that can be seen.")
        return text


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
        super().__init__(**options)
        self.of_day = of_day

    def run_validation(self, data: Any = serializers.empty) -> Any:
        if (text := super().run_validation(data)) is None:
            return None
        try:
            return read_moment(text, of_day=self.of_day)
        except ValueError:
            advice = "Give a day, 2026-12-25 or 2026-12-25-05:00, or a time, 2026-12-25T10:00Z."
            raise ValidationError(advice) from None


def validated(serializer: type[StrictSerializer | QuerySerializer], data: object) -> dict[str, Any]:
    """The clean values. Raises ValidationError."""
    values: dict[str, Any] = _shared(serializer).run_validation(data)
    return values


@cache
def _shared(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    # Building a serializer costs more than using it, and run_validation keeps no state.
    return serializer()
