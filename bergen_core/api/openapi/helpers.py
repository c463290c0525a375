"""Arguments for `@extend_schema` that several views share."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse

Schema = dict[str, Any]

REFUSALS_KEY = "x-refusals"
UNCHANGED = OpenApiResponse(description="Nothing has changed since that `ETag`.")
CONDITIONAL = [
    OpenApiParameter(
        "If-None-Match", str, "header", description="An earlier `ETag`. While it holds, a 304."
    ),
    OpenApiParameter("ETag", str, "header", True, "Covers the whole answer.", response=[200, 304]),
]
LOCATION = OpenApiParameter("Location", str, "header", True, "Its path.", response=[201])
RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, "header", True, "Seconds to wait before asking again.", response=[202]
)


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def refusals(*codes: str) -> Schema:
    """For `extensions`: a route's own error codes. Those that any such route has are added."""
    return {REFUSALS_KEY: codes}


def examples(bodies: Mapping[str, object]) -> list[OpenApiExample]:
    """For `examples`: request bodies, by title."""
    return [OpenApiExample(title, body, request_only=True) for title, body in bodies.items()]
