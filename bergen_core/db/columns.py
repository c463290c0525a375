"""Model fields and constraints that both apps use."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec
from django.db import models

if TYPE_CHECKING:
    _Field = models.Field[Any, Any]
else:
    _Field = models.Field


class JsonText(_Field):
    """JSON kept as compact text. Nothing queries inside it, and it is quicker than `jsonb`."""

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, expression: object, connection: object) -> Any:
        return None if value is None else msgspec.json.decode(value)

    def to_python(self, value: Any) -> Any:
        return msgspec.json.decode(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else msgspec.json.encode(value).decode()

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


def check(name: str, condition: models.Q) -> models.CheckConstraint:
    return models.CheckConstraint(name=f"%(class)s_{name}", condition=condition)


def one_of(field: str, words: Iterable[str]) -> models.CheckConstraint:
    return check(f"known_{field}", models.Q(**{f"{field}__in": list(words)}))


def together(first: models.Q, second: models.Q) -> models.Q:
    """Both hold, or neither does."""
    return (first & second) | (~first & ~second)
