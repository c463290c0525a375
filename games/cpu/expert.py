"""The `expert` level and hints: both rank moves by the learned chance of winning the match."""

from random import Random

from games.cpu.model import shipped_model
from games.cpu.prospects import offers_choice
from games.engine import Move, SeatView


def hint(seen: SeatView) -> list[tuple[Move, float]]:
    """Every legal move, a lone draw or pass too, with its chance of winning; best first."""
    if not seen.legal_moves:
        return []
    (estimates,) = shipped_model().estimates([seen])
    chances = [(move, e.chance) for move, e in zip(seen.legal_moves, estimates, strict=True)]
    return sorted(chances, key=lambda pair: -pair[1])


def expert(seen: SeatView, rng: Random) -> Move:
    """The move with the best chance."""
    return hint(seen)[0][0] if offers_choice(seen) else seen.legal_moves[0]
