"""The match as one caller sees it, built up from the engine's view for that seat."""

from games import engine
from games.engine.storage import Json
from games.engine.wire import hand_json, legal_move_json
from games.models import Seat
from games.play.selectors.tables import Table
from games.records import Fairness, commitment_to
from players.models import Player


def match_json(table: Table, viewer: Player | None, events: list[Json] | None = None) -> Json:
    seat, snapshot = table.seat_of(viewer), table.match.snapshot
    seen = engine.view(table.state, seat.number if seat else None)
    if table.match.is_imported:
        seen = seen._replace(history=table.state.history)
    hand = None
    if seen.hand_number:
        hand = hand_json(seen)
        for event, (seq, at) in zip(hand["history"], snapshot["stamps"], strict=True):
            event["seq"], event["at"] = seq, at
    return {
        **_public_json(table),
        "hand": hand,
        "hand_result": snapshot["hand_result"],
        "you": seat and _you_json(table, seat, seen),
        "events": events,
    }


def listed_json(table: Table, viewer: Player | None) -> Json:
    seat = table.seat_of(viewer)
    return {**_public_json(table), "your_seat": seat.number if seat else None}


def postable_json(table: Table, seen: engine.SeatView, move: engine.Move) -> Json:
    return {**legal_move_json(seen, move), "version": table.match.version}


def fairness_of(table: Table) -> Fairness | None:
    match = table.match
    if match.is_practice or match.seed is None:
        return None
    return Fairness(commitment_to(match.seed), table.entropy, match.seed if match.is_over else None)


def _you_json(table: Table, seat: Seat, seen: engine.SeatView) -> Json:
    moves = seen.legal_moves if table.match.status == "active" and not seat.forfeit else ()
    return {
        "seat": seat.number,
        "auto_draw": seat.auto_draw,
        "tiles": engine.tile_names(seen.tiles),
        "legal_moves": [postable_json(table, seen, move) for move in moves],
    }


def _public_json(table: Table) -> Json:
    match, fairness = table.match, fairness_of(table)
    return {
        "id": match.id,
        "status": match.status,
        "version": match.version,
        "created_at": match.created_at,
        "finished_at": match.finished_at,
        "rules": {"preset": match.preset, **match.options},
        "rated": match.pool is not None,
        "pool": match.pool,
        "unrated_reason": match.unrated_reason,
        "practice": match.is_practice,
        "imported": match.is_imported,
        "visibility": match.visibility,
        "turn_seconds": match.turn_seconds,
        "seats": [_seat_json(seat, match.snapshot["state"]) for seat in table.seats],
        "turn": match.turn,
        "deadline": match.deadline,
        "result": match.snapshot["result"],
        "rematch_id": match.rematch_id,
        "fairness": fairness and fairness._asdict(),
    }


def _seat_json(seat: Seat, state: Json) -> Json:
    player = seat.player if seat.player and seat.player.username else None
    return {
        "seat": seat.number,
        "kind": seat.kind,
        "username": seat.username,
        "player_id": player.pk if player else None,
        "bot": bool(player and player.bot),
        "level": seat.level,
        "rating": seat.rating,
        "score": state["scores"][seat.number],
        "tile_count": len(state["seat_tiles"][seat.number]),
        "forfeit": seat.forfeit,
        "place": seat.place,
        "rating_change": seat.rating_change,
    }
