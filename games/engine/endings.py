"""How hands and matches end, and who wins them."""

from typing import Literal

from games.engine.events import Event, HandEnded, HandEnding, MatchEnded, SeatTiles
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.tiles import Tile


def is_blocked(state: State) -> bool:
    if state.can_draw:
        return False
    left, right = state.line[0][0], state.line[-1][1]
    return not any(left in tile or right in tile for tiles in state.seat_tiles for tile in tiles)


def block_weight(rules: Rules, tiles: tuple[Tile, ...]) -> tuple[int, ...]:
    """What `tiles` count against their seat in a blocked hand; the lowest wins."""
    pips = sum(tile.pips for tile in tiles)
    doubles = sum(tile.is_double for tile in tiles)
    if rules.blocked == "pips":
        return pips, doubles
    if rules.blocked == "doubles":
        return doubles, pips
    return len(tiles), doubles, pips


def block_winner(rules: Rules, seat_tiles: SeatTiles) -> int | None:
    return _only_lowest([block_weight(rules, tiles) for tiles in seat_tiles])


def end_hand(state: State, reason: HandEnding, winner: int | None) -> tuple[State, list[Event]]:
    points = 0 if winner is None else state.rules.hand_points
    scores = tuple(
        score + points if seat == winner else score for seat, score in enumerate(state.scores)
    )
    state = state._replace(scores=scores, turn=None, last_hand_winner=winner)
    hand_ended = HandEnded(reason, winner, points, scores, state.seat_tiles, state.line)
    if max(scores) < state.rules.target:
        return state, [hand_ended]
    state, match_ended = end_match(state, "target")
    return state, [hand_ended, match_ended]


def end_match(state: State, reason: Literal["target", "forfeit"]) -> tuple[State, MatchEnded]:
    ranks: list[tuple[int, ...]] = [
        (1, -state.forfeits.index(seat)) if seat in state.forfeits else (0, -score)
        for seat, score in enumerate(state.scores)
    ]
    places = tuple(1 + sum(other < rank for other in ranks) for rank in ranks)
    ended = MatchEnded(reason, _only_lowest(ranks), places, state.scores)
    return state._replace(turn=None, places=places), ended


def _only_lowest(values: list[tuple[int, ...]]) -> int | None:
    lowest = min(values)
    return values.index(lowest) if values.count(lowest) == 1 else None
