"""The rating model: OpenSkill's Bradley-Terry, on the Elo scale. See docs/ratings.md."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull


class Skill(NamedTuple):
    """A rating, and the standard deviation of the doubt about it."""

    mu: float
    sigma: float


START = Skill(mu=1500.0, sigma=130.0)
BETA = 123.0
TAU = 2.0

_MODEL = BradleyTerryFull(beta=BETA, tau=TAU)


def fixed(rating: int) -> Skill:
    """The skill of a CPU level, which is known exactly."""
    return Skill(float(rating), 0.0)


def updated(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """Each seat's skill after a match. Place 1 is the best, and seats may share a place."""
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(seat.mu, seat.sigma) for (seat,) in _MODEL.rate(teams, ranks=list(places))]
