"""Whole answers that make sense, which values made up field by field would not."""

from games import engine
from games.records import FORMAT

_RULES = {"preset": "standard", **engine.Rules().options()}
_UNDECIDED = {"forfeit": None, "place": None, "rating_change": None}

MATCH = {
    "id": "0b9f6c1e-52d7-4f0a-9a53-7c2e8d41b6aa",
    "status": "active",
    "version": 4,
    "created_at": "2026-12-25T10:00:00.000Z",
    "finished_at": None,
    "rules": _RULES,
    "rated": True,
    "pool": "cpu",
    "unrated_reason": None,
    "practice": False,
    "imported": False,
    "visibility": "public",
    "turn_seconds": 60,
    "seats": [
        {
            "seat": 0,
            "kind": "human",
            "username": "kari",
            "player_id": "5d20a3f4-81c6-4b7e-8f19-3e6a0c9d2b57",
            "bot": False,
            "level": None,
            "rating": 1534,
            "score": 0,
            "tile_count": 6,
            **_UNDECIDED,
        },
        {
            "seat": 1,
            "kind": "cpu",
            "username": None,
            "player_id": None,
            "bot": False,
            "level": "medium",
            "rating": 1500,
            "score": 2,
            "tile_count": 5,
            **_UNDECIDED,
        },
    ],
    "turn": 0,
    "deadline": "2026-12-25T10:01:30.040Z",
    "result": None,
    "rematch_id": None,
    "fairness": {"commitment": "9c1e" * 16, "entropy": ",", "seed": None},
    "hand": {
        "number": 1,
        "line": [[4, 4]],
        "boneyard_count": 16,
        "ends": {side: {"pips": 4, "double": True} for side in engine.SIDES},
        "history": [
            {
                "seq": 4,
                "type": "played",
                "at": "2026-12-25T10:00:00.040Z",
                "hand_number": 1,
                "seat": 1,
                "tile": "4-4",
                "end": None,
                "header": "opening_double",
                "points": 2,
                "scores": [0, 2],
            }
        ],
    },
    "hand_result": None,
    "you": {
        "seat": 0,
        "auto_draw": False,
        "tiles": ["0-3", "0-5", "1-2", "2-4", "3-5", "5-5"],
        "legal_moves": [
            {"type": "play", "tile": "2-4", "end": side, "points": 0, "version": 4}
            for side in engine.SIDES
        ],
    },
    "events": None,
}
RECORD = {
    "format": FORMAT,
    "id": None,
    "finished_at": "2026-12-25T10:02:00.000Z",
    "rules": _RULES,
    "seats": [{"username": "kari", "level": None}, {"username": None, "level": "medium"}],
    "deals": [engine.tile_names(engine.TILES)],
    "fairness": None,
    "moves": [
        {"seat": 0, "type": "play", "tile": "0-0", "end": None},
        {"seat": 1, "type": "play", "tile": "0-6", "end": "right"},
        {"seat": 0, "type": "forfeit", "reason": "resigned"},
    ],
    "scores": [2, 0],
    "places": [2, 1],
}
