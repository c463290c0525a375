"""A seat's view in the JSON shapes of the API, for the service and for bots tried offline."""

from games.engine.line import SIDES, ends_of
from games.engine.moves import Move
from games.engine.storage import Json, dump_event
from games.engine.tiles import NAMES, tile_names
from games.engine.views import SeatView


def move_json(move: Move) -> Json:
    return {"type": move.type, "tile": move.tile and NAMES[move.tile], "end": move.end}


def legal_move_json(seen: SeatView, move: Move) -> Json:
    return {**move_json(move), "points": seen.points(move)}


def hand_json(seen: SeatView) -> Json:
    ends = None
    if seen.line:
        ends = {side: end._asdict() for side, end in zip(SIDES, ends_of(seen.line), strict=True)}
    history = [dump_event(event) for event in seen.history]
    for event in history:
        event["hand_number"] = seen.hand_number
    return {
        "number": seen.hand_number,
        "line": [list(pair) for pair in seen.line],
        "lead_index": seen.lead_index,
        "boneyard_count": seen.boneyard_count,
        "ends": ends,
        "history": history,
    }


def position_json(seen: SeatView, preset: str) -> Json:
    """The parts of the API's match that bear on a move."""
    return {
        "rules": {"preset": preset, **seen.rules.options()},
        "turn": seen.turn,
        "seats": [
            {"seat": seat, "score": score, "tile_count": seen.tile_counts[seat]}
            for seat, score in enumerate(seen.scores)
        ],
        "hand": hand_json(seen),
        "you": {
            "seat": seen.seat,
            "auto_draw": False,
            "tiles": tile_names(seen.tiles),
            "legal_moves": [legal_move_json(seen, move) for move in seen.legal_moves],
        },
    }
