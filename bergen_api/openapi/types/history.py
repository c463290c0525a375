"""Replays, reviews and records."""

from bergen_api.openapi.shapes import (
    CHANCE,
    COUNT,
    NUMBER,
    SEAT,
    TEXT,
    TIME,
    about,
    list_of,
    object_of,
    one_of,
    or_null,
    ref,
)
from bergen_api.openapi.types.examples import RECORD
from bergen_api.openapi.types.tiles import DEAL, LINE, PLACES, SCORES, SEAT_TILES, TILE, TILES
from games.records import FORMAT
from games.records.reading import LONGEST_LABEL

_MOVE = {"type": ref("MoveType"), "tile": or_null(TILE), "end": or_null(ref("Side"))}
_SEQ = about("The `seq` of the move's first event.", COUNT)
_LABEL = or_null({**TEXT, "maxLength": LONGEST_LABEL})

TYPES = {
    "Replay": object_of({"match": ref("Match"), "hands": list_of(ref("ReplayHand"))}),
    "ReplayHand": object_of(
        {
            "number": COUNT,
            "deal": DEAL,
            "leader": SEAT,
            "seat_tiles": about("What each seat was dealt.", SEAT_TILES),
            "steps": list_of(ref("ReplayStep")),
            "result": about("Null if a forfeit cut it short.", or_null(ref("HandEndedEvent"))),
        }
    ),
    "ReplayStep": about(
        "One move, and the position after it with every tile face up.",
        object_of(
            {
                "seq": _SEQ,
                "seat": SEAT,
                **_MOVE,
                "drawn": TILES,
                "header": or_null(ref("Header")),
                "points": COUNT,
                "scores": SCORES,
                "line": LINE,
                "seat_tiles": SEAT_TILES,
                "boneyard_count": COUNT,
                "at": TIME,
            }
        ),
    ),
    "Review": object_of({"seats": list_of(ref("SeatReview")), "choices": list_of(ref("Choice"))}),
    "PendingReview": object_of({"status": one_of(["pending"])}),
    "SeatReview": object_of(
        {
            "seat": SEAT,
            "accuracy": {**NUMBER, "minimum": 0, "maximum": 100},
            "mistakes": COUNT,
            "blunders": COUNT,
            "luck": about("The chance of winning that deals and draws gave or took.", NUMBER),
        }
    ),
    "Choice": object_of(
        {
            "seq": _SEQ,
            "seat": SEAT,
            "played": ref("ReviewedMove"),
            "best": ref("ReviewedMove"),
            "win_chance": about("Of winning the match, after the move played.", CHANCE),
            "loss": about("How much higher the best move's chance was.", CHANCE),
            "judgement": ref("Judgement"),
        }
    ),
    "ReviewedMove": object_of(_MOVE),
    "Record": about(
        "A finished match in portable form. An import ignores fields that it does not know.",
        object_of(
            {
                "format": one_of([FORMAT]),
                "id": _LABEL,
                "finished_at": or_null(TIME),
                "rules": ref("Rules"),
                "seats": {**list_of(ref("RecordedSeat")), "minItems": 2, "maxItems": 4},
                "deals": about("One for each hand.", list_of(DEAL)),
                "fairness": or_null(ref("Fairness")),
                "moves": list_of(ref("RecordedMove")),
                "scores": SCORES,
                "places": PLACES,
            },
            optional=["id", "finished_at", "fairness"],
        ),
    )
    | {"examples": [RECORD]},
    "RecordedSeat": object_of({"username": _LABEL, "level": or_null(ref("Level"))}),
    "RecordedMove": about(
        "Only a play has `tile` and `end`, and only a forfeit has `reason`.",
        object_of(
            {
                "seat": SEAT,
                "type": ref("RecordedMoveType"),
                "tile": TILE,
                "end": or_null(ref("Side")),
                "reason": ref("ForfeitReason"),
            },
            optional=["tile", "end", "reason"],
        ),
    ),
}
