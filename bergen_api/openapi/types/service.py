"""Errors, links and health."""

from bergen_api.openapi.shapes import INTEGER, TEXT, URL, about, list_of, object_of, one_of, ref
from bergen_api.root import LINKS

_PARTS = dict.fromkeys(["database", "broker", "workers"], ref("PartState"))

TYPES = {
    "Problem": about(
        "An error, as RFC 9457 lays it out. Only `/readyz` adds the state of each part.",
        object_of(
            {
                "type": about("A link to the code's explanation.", TEXT),
                "title": TEXT,
                "status": INTEGER,
                "code": ref("ErrorCode"),
                "detail": about("What was wrong and what to do, fit to show a person.", TEXT),
                "errors": ref("FieldErrors"),
                **_PARTS,
            },
            optional=["errors", *_PARTS],
        ),
    ),
    "FieldErrors": {
        "type": "object",
        "description": "With `invalid`: the messages for each wrong field, by its dotted path.",
        "additionalProperties": list_of(TEXT),
    },
    "Links": object_of(dict.fromkeys(LINKS, URL)),
    "Health": object_of({"status": one_of(["ok"])}),
    "Readiness": object_of({"status": one_of(["ok", "degraded"]), **_PARTS}),
    "PartState": one_of(["ok", "down", "unknown"]),
    "OpenApiDocument": {"type": "object", "additionalProperties": True},
}
