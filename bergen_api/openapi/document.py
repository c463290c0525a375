"""The parts of the schema that belong to no one operation."""

from typing import Any

from bergen_api.openapi.operations import OPERATIONS, TAGS
from bergen_api.openapi.responses import example_problem
from bergen_api.openapi.shapes import Schema
from bergen_api.openapi.types import TYPES
from bergen_core.api.problems import KINDS

_INTRODUCTION = """\
Play Bergen, the dominoes game, against people, bots or the computer.

**A first match**

1. `POST /api/v1/guests/` gives a token. Send it as `Authorization: Bearer TOKEN`. The \
docs page does that for you.
2. `POST /api/v1/matches/` with `{}` deals a match against the computer.
3. `GET /api/v1/matches/{match_id}/?wait=25` answers when it is your turn.
4. Post an entry of `you.legal_moves` to `/api/v1/matches/{match_id}/moves/`, and go back to \
step 3 until `status` is `finished`.

**Everywhere**

- A trailing slash is optional. Times are in UTC, and chances run from 0 to 1.
- A body is read as JSON whatever its `Content-Type`, and an empty one as `{}`. Choices match in \
any letter case. An unknown field is refused by name.
- Outside records, an answer has every field, with `null` where one does not apply. Later \
releases may add fields, event types, error codes and choices, so let your client pass over them.
- An error is `application/problem+json` with a stable `code`, and changes nothing. \
[All the codes](/docs/errors).
"""
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "A token from `POST guests/`, `POST players/` or `POST tokens/`.",
}


def complete(result: Schema, **_: Any) -> Schema:
    """drf-spectacular's postprocessing hook."""
    result["info"]["description"] = _INTRODUCTION
    result["tags"] = TAGS
    result["paths"] = _in_reading_order(result["paths"])
    result["components"] = {
        "securitySchemes": {"bearer": _BEARER},
        "schemas": dict(sorted({**result["components"]["schemas"], **TYPES}.items())),
        "examples": {
            code: {"summary": code, "value": example_problem(code).json()} for code in KINDS
        },
    }
    return result


def _in_reading_order(paths: Schema) -> Schema:
    ordered: Schema = {}
    for route in OPERATIONS:
        method, path = route.split()
        ordered.setdefault(path, {})[method.lower()] = paths[path][method.lower()]
    return ordered
