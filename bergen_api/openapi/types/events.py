"""What happens in a match. `type` tells the events apart."""

from collections.abc import Iterable

from bergen_api.openapi.shapes import (
    COUNT,
    INTEGER,
    SEAT,
    TIME,
    Schema,
    about,
    list_of,
    object_of,
    one_of,
    or_null,
    ref,
)
from bergen_api.openapi.types.tiles import LINE, PLACES, SCORES, SEAT_TILES, TILE, TILES

_FIELDS: dict[str, dict[str, Schema]] = {
    "seat_taken": {"seat": SEAT},
    "seat_left": {"seat": SEAT},
    "hand_started": {
        "leader": SEAT,
        "tiles": about("Yours. Null for a spectator.", or_null(TILES)),
        "tile_counts": list_of(COUNT),
        "boneyard_count": COUNT,
    },
    "played": {
        "seat": SEAT,
        "tile": TILE,
        "end": about("Null for a lead.", or_null(ref("Side"))),
        "header": or_null(ref("Header")),
        "points": COUNT,
        "scores": SCORES,
    },
    "drew": {"seat": SEAT, "tile": about("Null for all but the seat that drew.", or_null(TILE))},
    "passed": {"seat": SEAT},
    "hand_ended": {
        "reason": ref("HandEnding"),
        "winner": or_null(SEAT),
        "points": COUNT,
        "scores": SCORES,
        "seat_tiles": about("What each seat had left.", SEAT_TILES),
        "line": LINE,
    },
    "forfeited": {"seat": SEAT, "reason": ref("ForfeitReason")},
    "match_ended": {
        "reason": ref("MatchEnding"),
        "winner": about("The seat that is alone in first place, if one is.", or_null(SEAT)),
        "places": about("Each seat's place, from 1. Null if cancelled.", or_null(PLACES)),
        "scores": SCORES,
    },
    "ratings_updated": {
        "changes": about("One for each seat. Null for a CPU.", list_of(or_null(INTEGER)))
    },
}


def _name(kind: str) -> str:
    return f"{kind.title().replace('_', '')}Event"


def _event(kind: str) -> Schema:
    shared = {
        "seq": about("Counts from 1 with no gaps, alike for every viewer.", COUNT),
        "type": one_of([kind]),
        "at": TIME,
        "hand_number": about("Null before the first deal.", or_null(COUNT)),
    }
    return object_of(shared | _FIELDS[kind])


def _any_of(kinds: Iterable[str]) -> Schema:
    mapping = {kind: ref(_name(kind))["$ref"] for kind in kinds}
    return {
        "oneOf": [{"$ref": target} for target in mapping.values()],
        "discriminator": {"propertyName": "type", "mapping": mapping},
    }


TYPES = {
    "Event": _any_of(_FIELDS),
    "TurnEvent": _any_of(["played", "drew", "passed"]),
    **{_name(kind): _event(kind) for kind in _FIELDS},
    "EventList": object_of(
        {
            "results": about("Oldest first.", list_of(ref("Event"))),
            "version": about("Send it as the next `after`.", COUNT),
        }
    ),
}
