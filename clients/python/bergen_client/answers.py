"""Reading answers, those of a newer service too."""

from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

# For a field that every member of a union has today, should a later one lack it.
ABSENT: Any = None


# Its dict holds the ETag that it came with.
class Answer(msgspec.Struct, omit_defaults=True, dict=True):
    """Fields that this package does not know are left out."""


AnswerClass = type[Answer]


class OneOf:
    """The base of answers that their `type` tells apart. msgspec's unions refuse a new one."""

    __slots__ = ()

    @staticmethod
    def class_for(tag: str) -> AnswerClass:
        raise NotImplementedError


def decode(data: bytes | str, kind: type[T]) -> T:
    return msgspec.json.decode(data, type=kind, dec_hook=_member_of)


def as_json(answer: object) -> Any:
    """An answer as plain dicts and lists, with the API's own names."""
    return msgspec.to_builtins(answer)


def _member_of(union: type[OneOf], fields: dict[str, Any]) -> Answer:
    return msgspec.convert(fields, union.class_for(fields["type"]), dec_hook=_member_of)
