"""What a move is sure to bring about, whoever holds the hidden tiles."""

from typing import NamedTuple

from games import engine
from games.engine import End, Line, Move, SeatView, Tile


class Prospect(NamedTuple):
    """Two moves with equal prospects are the same choice."""

    tile: Tile | None
    # In sorted order, since left and right play alike.
    ends: tuple[End, End]
    # Points still needed after the move; 0 if it wins the match.
    needed: int
    wins_hand: bool


def seat_of(seen: SeatView) -> int:
    if seen.seat is None:
        raise ValueError("A spectator has no moves.")
    return seen.seat


def drawable(seen: SeatView) -> int:
    """How many of the boneyard's tiles may still be drawn."""
    return max(seen.boneyard_count - seen.rules.reserve, 0)


def prospect(seen: SeatView, move: Move) -> Prospect:
    """The prospect of one of `seen.legal_moves`. A draw is taken as not yet made."""
    rules, line, tile = seen.rules, seen.line, move.tile
    score = seen.scores[seat_of(seen)]
    wins_hand = False
    if tile is not None:
        line = engine.lay(line, tile, move.end)
        score += engine.header_points(rules, engine.header_of(line), score)
        wins_hand = len(seen.tiles) == 1 or _wins_block(seen, tile, line)
        if wins_hand:
            score += rules.hand_points
    left, right = engine.ends_of(line)
    ends = (left, right) if left <= right else (right, left)
    return Prospect(tile, ends, max(rules.target - score, 0), wins_hand)


def offers_choice(seen: SeatView) -> bool:
    """False with one legal move, or with one tile for two ends that are alike."""
    moves = seen.legal_moves
    if len(moves) == 2 and moves[0].tile == moves[1].tile:
        return prospect(seen, moves[0]) != prospect(seen, moves[1])
    return len(moves) > 1


def _wins_block(seen: SeatView, tile: Tile, line: Line) -> bool:
    """Whether `line` is blocked, and the seat lighter than any rival can be."""
    if drawable(seen):
        return False
    laid = {(low, high) if low <= high else (high, low) for low, high in line}
    off_table = [other for other in engine.TILES if other not in laid]
    if any(engine.fitting_sides(line, other) for other in off_table):
        return False
    unseen = sorted(
        (other for other in off_table if other not in seen.tiles),
        key=lambda other: engine.block_weight(seen.rules, (other,)),
    )
    own = engine.block_weight(seen.rules, tuple(held for held in seen.tiles if held != tile))
    return all(
        own < engine.block_weight(seen.rules, tuple(unseen[:count]))
        for seat, count in enumerate(seen.tile_counts)
        if seat != seen.seat
    )
