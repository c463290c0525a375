"""The match as a caller sees it, whole and in lists."""

from bergen_api.openapi.shapes import (
    COUNT,
    FLAG,
    ID,
    INTEGER,
    PIPS,
    SEAT,
    TEXT,
    TIME,
    about,
    list_of,
    object_of,
    or_null,
    page_of,
    ref,
)
from bergen_api.openapi.types.examples import MATCH
from bergen_api.openapi.types.tiles import LINE, TILES
from games.records.shuffling import ENTROPY_PATTERN

_DIGEST = {**TEXT, "pattern": "^[0-9a-f]{64}$"}
_LISTED = list_of(ref("ListedMatch"))
# The very type that is posted, so that a generated client can send one back as it is.
_LEGAL_MOVE = {**ref("Move"), "required": ["type", "tile", "end", "points", "version"]}
_HINTED_MOVE = {**_LEGAL_MOVE, "required": [*_LEGAL_MOVE["required"], "win_chance"]}

_PUBLIC = {
    "id": ID,
    "status": ref("MatchStatus"),
    "version": about("The `seq` of the latest event.", COUNT),
    "created_at": TIME,
    "finished_at": or_null(TIME),
    "rules": ref("Rules"),
    "rated": FLAG,
    "pool": or_null(ref("Pool")),
    "unrated_reason": or_null(ref("UnratedReason")),
    "practice": about("Whether its creator chose the deals.", FLAG),
    "imported": about("Whether it was made from a record.", FLAG),
    "visibility": ref("Visibility"),
    "turn_seconds": about("A person's time for each move. Null with no clock.", or_null(COUNT)),
    "seats": list_of(ref("Seat")),
    "turn": about("The seat to move. Null unless active.", or_null(SEAT)),
    "deadline": about("When the turn is forfeit, or a waiting match cancelled.", or_null(TIME)),
    "result": or_null(ref("MatchEndedEvent")),
    "rematch_id": or_null(ID),
    "fairness": about("Null when no seed made the deals.", or_null(ref("Fairness"))),
}

TYPES = {
    "Match": object_of(
        {
            **_PUBLIC,
            "hand": about("Null until the first deal.", or_null(ref("Hand"))),
            "hand_result": about("How the latest hand ended.", or_null(ref("HandEndedEvent"))),
            "you": about("Null for a spectator.", or_null(ref("You"))),
            "events": about("Null unless you sent `after`.", or_null(list_of(ref("Event")))),
        }
    )
    | {"examples": [MATCH]},
    "ListedMatch": object_of({**_PUBLIC, "your_seat": or_null(SEAT)}),
    "MatchPage": page_of("ListedMatch"),
    "Inbox": object_of(
        {"your_turn": _LISTED, "invitations": _LISTED, "finished": about("The last ten.", _LISTED)}
    ),
    "Seat": object_of(
        {
            "seat": SEAT,
            "kind": ref("SeatKind"),
            "username": about("Null for a CPU, an open seat or a closed account.", or_null(TEXT)),
            "player_id": or_null(ID),
            "bot": FLAG,
            "level": or_null(ref("Level")),
            "rating": about("In this pool, on sitting down. Null if unrated.", or_null(INTEGER)),
            "score": COUNT,
            "tile_count": COUNT,
            "forfeit": or_null(ref("ForfeitReason")),
            "place": or_null(COUNT),
            "rating_change": about("Set a moment after the finish.", or_null(INTEGER)),
        }
    ),
    "Hand": object_of(
        {
            "number": COUNT,
            "line": LINE,
            "boneyard_count": COUNT,
            "ends": about("Null until the lead.", or_null(ref("Ends"))),
            "history": list_of(ref("TurnEvent")),
        }
    ),
    "Ends": object_of({"left": ref("End"), "right": ref("End")}),
    "End": object_of({"pips": PIPS, "double": FLAG}),
    "You": object_of(
        {
            "seat": SEAT,
            "auto_draw": FLAG,
            "tiles": TILES,
            "legal_moves": about("Post any one as it is. Empty off turn.", list_of(_LEGAL_MOVE)),
        }
    ),
    "Hint": object_of({"moves": about("Best first. Post any one.", list_of(_HINTED_MOVE))}),
    "Fairness": object_of(
        {
            "commitment": about("The SHA-256 of the seed.", _DIGEST),
            "entropy": about("Each seat's, joined by commas.", TEXT),
            "seed": about("Null until the match is over.", or_null(_DIGEST)),
        }
    ),
    "Entropy": {**TEXT, "pattern": f"^{ENTROPY_PATTERN}$"},
    "NextCommitment": object_of({"commitment": _DIGEST}),
}
