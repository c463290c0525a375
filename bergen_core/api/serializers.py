"""Serializers and fields that forgive spelling, and refuse what they do not know."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time
from functools import cache
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bergen_core.api.problems import invalid

_MOST_ERRORS = 20
_LONGEST_FIELD_NAME = 100
_NOT_AN_OBJECT = "This must be a JSON object."


class Form(serializers.Serializer[Any]):
    """A request body. A misspelt field is an error, so that it can never start the wrong game."""

    default_error_messages = {"null": _NOT_AN_OBJECT}

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValidationError({"non_field_errors": [_NOT_AN_OBJECT]})
        if unknown := [name for name in data if name not in self.fields]:
            fields = ", ".join(self.fields)
            advice = f"The fields are: {fields}." if fields else "This call takes none."
            message = f"There is no such field. {advice}"
            names = unknown[:_MOST_ERRORS]
            raise ValidationError({name[:_LONGEST_FIELD_NAME]: [message] for name in names})
        return super().to_internal_value(data)


class Query(serializers.Serializer[Any]):
    """A query string. Unknown parameters are ignored."""


class Choice(serializers.ChoiceField):
    """One of some words, in any letter case."""

    def to_internal_value(self, data: Any) -> Any:
        word = data.strip().lower() if isinstance(data, str) else None
        if word not in self.choices:
            raise ValidationError(f"Choose one of: {', '.join(self.choices)}.")
        return word


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(data.strip() if isinstance(data, str) else data)


class Text(serializers.CharField):
    """Measured before it is read: normalising a long run of accents takes quadratic time."""

    def __init__(self, *, max_length: int, **options: Any) -> None:
        super().__init__(max_length=max_length, **options)

    def to_internal_value(self, data: Any) -> Any:
        text = super().to_internal_value(data)
        self.run_validators(text)
        return text


class Items(serializers.ListField):
    """Counted before any is read, since reading one may cost a query."""

    def run_child_validation(self, data: Any) -> Any:
        self.run_validators(data)
        return super().run_child_validation(data)


class Capped(serializers.IntegerField):
    """A whole number that is cut to `cap` instead of being refused."""

    def __init__(self, *, cap: int, **options: Any) -> None:
        super().__init__(**options)
        self.cap = cap

    def to_internal_value(self, data: Any) -> int:
        return min(super().to_internal_value(data), self.cap)


class Moment(serializers.CharField):
    """A time, or a whole day in UTC, which stands for its `of_day`."""

    def __init__(self, *, of_day: time, **options: Any) -> None:
        super().__init__(**options)
        self.of_day = of_day

    def run_validation(self, data: Any = serializers.empty) -> Any:
        # An unescaped `+` before the offset reaches us as a space.
        text = re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d:?\d\d$)", r"\1+", super().run_validation(data))
        try:
            if len(text) <= len("2026-12-25"):
                return datetime.combine(date.fromisoformat(text), self.of_day, UTC)
            moment = datetime.fromisoformat(text.upper())
            return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
        except (ValueError, OverflowError):
            raise ValidationError("Give a day, 2026-12-25, or a time, 2026-12-25T10:00Z.") from None


def validated(form: type[Form | Query], data: object) -> dict[str, Any]:
    """The clean values, or a 400 that names each wrong field."""
    try:
        values: dict[str, Any] = _shared(form).run_validation(data)
    except ValidationError as error:
        errors = list(_flattened(error.detail, ()))
        raise invalid(dict(errors[:_MOST_ERRORS])) from None
    return values


@cache
def _shared(form: type[Form | Query]) -> Form | Query:
    # Building a serializer costs more than using it, and run_validation keeps no state.
    return form()


def _flattened(detail: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    if isinstance(detail, Mapping):
        for name, inner in detail.items():
            yield from _flattened(inner, path if name == "non_field_errors" else (*path, str(name)))
    elif detail and all(isinstance(message, str) for message in detail):
        yield ".".join(path) or "body", [str(message) for message in detail]
    else:
        yield from _flattened(dict(enumerate(detail)), path)
