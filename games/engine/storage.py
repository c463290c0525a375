"""States and events as plain JSON values and back, hidden tiles included.

These are stored formats: add to them, and never change what a key means.
"""

from collections.abc import Iterable
from typing import Any

from games.engine.events import (
    Drew,
    Event,
    Forfeited,
    HandEnded,
    HandStarted,
    MatchEnded,
    Passed,
    Played,
    SeatTiles,
    TurnEvent,
)
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.tiles import BY_NAME, NAMES, Tile, tile_names

Json = dict[str, Any]


def dump_event(event: Event) -> Json:
    if isinstance(event, Played):
        return {
            "type": event.type,
            "seat": event.seat,
            "tile": NAMES[event.tile],
            "end": event.end,
            "header": event.header,
            "points": event.points,
            "scores": list(event.scores),
        }
    if isinstance(event, Drew):
        return {"type": event.type, "seat": event.seat, "tile": event.tile and NAMES[event.tile]}
    if isinstance(event, Passed):
        return {"type": event.type, "seat": event.seat}
    if isinstance(event, HandStarted):
        return {
            "type": event.type,
            "leader": event.leader,
            "seat_tiles": dump_seat_tiles(event.seat_tiles),
            "boneyard_count": event.boneyard_count,
        }
    if isinstance(event, HandEnded):
        return {
            "type": event.type,
            "reason": event.reason,
            "winner": event.winner,
            "points": event.points,
            "scores": list(event.scores),
            "seat_tiles": dump_seat_tiles(event.seat_tiles),
            "line": [list(pair) for pair in event.line],
        }
    if isinstance(event, Forfeited):
        return {"type": event.type, "seat": event.seat, "reason": event.reason}
    assert isinstance(event, MatchEnded)
    return {
        "type": event.type,
        "reason": event.reason,
        "winner": event.winner,
        "places": list(event.places),
        "scores": list(event.scores),
    }


def load_turn_event(data: Json) -> TurnEvent:
    if data["type"] == Played.type:
        tile, scores = BY_NAME[data["tile"]], tuple(data["scores"])
        return Played(data["seat"], tile, data["end"], data["header"], data["points"], scores)
    if data["type"] == Drew.type:
        return Drew(data["seat"], BY_NAME.get(data["tile"]))
    return Passed(data["seat"])


def dump_state(state: State) -> Json:
    """Everything but the rules, which never change and are kept beside it."""
    return {
        "scores": list(state.scores),
        "seat_tiles": dump_seat_tiles(state.seat_tiles),
        "cpus": list(state.cpus),
        "hand_number": state.hand_number,
        "turn": state.turn,
        "line": [list(pair) for pair in state.line],
        "boneyard": tile_names(state.boneyard),
        "forced_lead": state.forced_lead and NAMES[state.forced_lead],
        "history": [dump_event(event) for event in state.history],
        "last_hand_winner": state.last_hand_winner,
        "forfeits": list(state.forfeits),
        "places": list(state.places) if state.places else None,
    }


def load_state(rules: Rules, data: Json) -> State:
    return State(
        rules=rules,
        scores=tuple(data["scores"]),
        seat_tiles=tuple([load_tiles(names) for names in data["seat_tiles"]]),
        cpus=tuple(data["cpus"]),
        hand_number=data["hand_number"],
        turn=data["turn"],
        line=tuple([(left, right) for left, right in data["line"]]),
        boneyard=load_tiles(data["boneyard"]),
        forced_lead=BY_NAME.get(data["forced_lead"]),
        history=tuple([load_turn_event(event) for event in data["history"]]),
        last_hand_winner=data["last_hand_winner"],
        forfeits=tuple(data["forfeits"]),
        places=tuple(data["places"]) if data["places"] else None,
    )


def dump_seat_tiles(seat_tiles: SeatTiles) -> list[list[str]]:
    return [tile_names(tiles) for tiles in seat_tiles]


def load_tiles(names: Iterable[str]) -> tuple[Tile, ...]:
    return tuple([BY_NAME[name] for name in names])
