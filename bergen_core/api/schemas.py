"""The answers that every feature shares: a page of a list, and an error."""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import UNSET, Struct, UnsetType

from bergen_core.types import Link, described, named

Item = TypeVar("Item")

PartState = Annotated[Literal["ok", "down", "unknown"], named("PartState")]
FieldErrors = Annotated[
    dict[str, list[str]],
    named("FieldErrors", description="The messages for each wrong field, by its dotted path."),
]
FieldErrorCodes = Annotated[
    dict[str, list[str]],
    named(
        "FieldErrorCodes",
        description="A stable code for each message in `errors`. `/docs/errors` lists them.",
    ),
]


class Page(Struct, Generic[Item]):
    results: list[Item]
    next: Annotated[Link | None, described("The next page, or null on the last.")]


class Problem(Struct):
    """An error, as RFC 9457 lays it out. Only `/readyz` adds the state of each part."""

    type: Annotated[str, described("A link to the code's explanation.")]
    title: str
    status: int
    code: Annotated[str, named("ErrorCode")]
    detail: Annotated[str, described("What was wrong and what to do, fit to show a person.")]
    errors: FieldErrors | UnsetType = UNSET
    error_codes: FieldErrorCodes | UnsetType = UNSET
    database: PartState | UnsetType = UNSET
    broker: PartState | UnsetType = UNSET
    workers: PartState | UnsetType = UNSET
