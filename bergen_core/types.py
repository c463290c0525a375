"""Annotations that tell the OpenAPI schema more than a plain type can."""

import copyreg
from typing import Annotated, Any, get_args

from msgspec import Meta

NAME_KEY = "x-named"

# DRF copies each field's arguments, and `Meta` cannot be copied. This leaves it as it is.
copyreg.pickle(Meta, lambda meta: "Meta")


def described(description: str | None = None, **keywords: Any) -> Meta:
    """JSON Schema keywords for one field. They document it, and cost nothing to encode."""
    return Meta(description=description, extra_json_schema=keywords)


def named(name: str, **keywords: Any) -> Meta:
    """Makes a type a component of the schema, so that generated clients have a name for it."""
    return Meta(extra_json_schema={NAME_KEY: (name, keywords)})


def words_of(vocabulary: Any) -> tuple[Any, ...]:
    """The words of an `Annotated[Literal[...], named(...)]`, in their order."""
    return get_args(get_args(vocabulary)[0])


Count = Annotated[int, described(minimum=0)]
Chance = Annotated[float, described(minimum=0, maximum=1)]
Link = Annotated[str, described(examples=["http://127.0.0.1:8000/api/v1/matches/"])]
