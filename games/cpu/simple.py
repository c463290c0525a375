"""The two levels that look no further than the move in front of them."""

from random import Random

from games.engine import Move, SeatView


def easy(seen: SeatView, rng: Random) -> Move:
    """Any legal move."""
    return rng.choice(seen.legal_moves)


def medium(seen: SeatView, rng: Random) -> Move:
    """The most points now, ties at random."""
    points = [seen.points(move) for move in seen.legal_moves]
    most = max(points)
    return rng.choice([move for move, p in zip(seen.legal_moves, points, strict=True) if p == most])
