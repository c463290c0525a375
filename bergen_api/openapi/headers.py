"""The headers and path parameters that operations name."""

from bergen_api.openapi.shapes import COUNT, ID, TEXT, Schema, one_of, ref
from games.api.acting import LONGEST_KEY


def _described(description: str, schema: Schema) -> Schema:
    return {"description": description, "schema": schema}


IN_PATHS = {
    "match_id": _described("The match's `id`.", ID),
    "token_id": _described("The token's `id`, not its secret.", ID),
    "username": _described("In any letter case.", {**TEXT, "minLength": 1}),
    "pool": _described("`duel`: two people. `table`: three or four. `cpu`: one CPU.", ref("Pool")),
}
SENT = {
    "Idempotency-Key": _described(
        "Any text that you have not used before, such as a UUID. Sent again with the same path "
        "and body, the request has no second effect.",
        {**TEXT, "minLength": 1, "maxLength": LONGEST_KEY},
    ),
    "If-None-Match": _described("An earlier `ETag`. The answer is 304 while it holds.", TEXT),
    "Last-Event-ID": _described("The last `seq` that you have. It overrides `after`.", TEXT),
}
ANSWERED = {
    "ETag": {**_described("Covers the whole answer.", TEXT), "required": True},
    "Location": {**_described("The new match's path.", TEXT), "required": True},
    "Retry-After": {**_described("Seconds to wait before asking again.", COUNT), "required": True},
    "Idempotent-Replayed": _described(
        "Sent when an earlier request with this `Idempotency-Key` had the effect. The body is the "
        "match as it stands now.",
        one_of(["true"]),
    ),
    "WWW-Authenticate": {**_described("Always `Bearer`.", TEXT), "required": True},
}
