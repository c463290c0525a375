"""What must be said about a route, beyond what its view and its forms show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bergen_api.openapi.shapes import Schema, ref
from bergen_core.api.serializers import Form, Query


@dataclass(frozen=True)
class Answer:
    description: str
    # By media type.
    content: Mapping[str, Schema] = field(default_factory=dict)
    headers: Sequence[str] = ()


def answer(type_name: str, description: str, *headers: str) -> Answer:
    return Answer(description, {"application/json": ref(type_name)}, headers)


UNCHANGED = Answer("Nothing has changed since that `ETag`.", headers=["ETag"])


@dataclass(frozen=True)
class Operation:
    id: str
    summary: str
    description: str
    answers: Mapping[int, Answer]
    # A form, or the name of a type.
    body: type[Form] | str | None = None
    # Bodies, by title.
    examples: Mapping[str, object] = field(default_factory=dict)
    query: type[Query] | None = None
    headers: Sequence[str] = ()
    # Its own codes. Those that follow from a body, a query, a path or a token are added.
    errors: Sequence[str] = ()
    ignores_caller: bool = False
