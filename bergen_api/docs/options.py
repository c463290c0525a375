"""drf-spectacular's settings. Imported by `settings.py`, so it imports nothing of Django."""

from typing import Any

_INTRODUCTION = """\
Play Bergen, the dominoes game, against people, bots or the computer.

**A first match**

1. `POST /api/v1/guests/` gives a token. Send it as `Authorization: Bearer TOKEN`. The \
docs page does that for you.
2. `POST /api/v1/matches/` with `{}` deals a match against the computer.
3. `GET /api/v1/matches/{match_id}/?wait=25` answers when it is your turn.
4. Post an entry of `you.legal_moves` to `/api/v1/matches/{match_id}/moves/`, and go back to \
step 3 until `status` is `finished`.

One WebSocket, at `/api/v1/socket/`, can carry all of a player's matches, moves and news. Its \
messages are the types `ClientMessage` and `ServerMessage`.

**Everywhere**

- A trailing slash is optional. Times are in UTC, and chances run from 0 to 1.
- A body is read as JSON whatever its `Content-Type`, and an empty one as `{}`. Choices match in \
any letter case. An unknown field is refused by name.
- Outside records, an answer has every field, with `null` where one does not apply. Later \
releases may add fields, event types, error codes and choices, so let your client pass over them.
- An error is `application/problem+json` with a stable `code`, and changes nothing. \
[All the codes](/docs/errors).
"""
_TAGS = {
    "accounts": "Get a token, and look after your account.",
    "lobby": "Start, find, join and leave matches.",
    "play": "Follow a match and move in it.",
    "history": "Replays, reviews, positions and records of finished matches.",
    "tournaments": "Organise, enter and follow tournaments.",
    "clubs": "Follow players, and make, join and run clubs.",
    "puzzles": "Positions to solve, from your own mistakes first.",
    "standings": "Players, their stats and ratings, and leaderboards.",
    "service": "What this service offers, and whether it is well.",
}

SPECTACULAR = {
    "TITLE": "Bergen",
    "VERSION": "1",
    "DESCRIPTION": _INTRODUCTION,
    "TAGS": [{"name": tag, "description": about} for tag, about in _TAGS.items()],
    "OAS_VERSION": "3.1.0",
    "POSTPROCESSING_HOOKS": [
        "bergen_api.docs.api.describe_socket",
        "bergen_core.api.openapi.inspector.list_error_codes",
        "bergen_api.docs.options.let_listed_moves_be_posted",
    ],
    "APPEND_COMPONENTS": {
        "schemas": {"OpenApiDocument": {"type": "object", "additionalProperties": True}}
    },
    "PATH_CONVERTER_OVERRIDES": {
        "id": {"type": "string", "format": "uuid"},
        "str": {"type": "string", "minLength": 1},
    },
    "COMPONENT_SPLIT_PATCH": False,
    # In the order of their serializers, which puts those that matter most first.
    "SORT_OPERATION_PARAMETERS": False,
    # A serializer's docstring is written for whoever maintains it.
    "DISABLE_DOCSTRING_DESCRIPTIONS": True,
}


def let_listed_moves_be_posted(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A listed move is also a `Move`, so that a generated client can send one back as it is."""
    for name in ("LegalMove", "HintedMove", "PositionMove", "RankedMove"):
        result["components"]["schemas"][name]["allOf"] = [{"$ref": "#/components/schemas/Move"}]
    return result
