"""The rating model: OpenSkill's Bradley-Terry, on the Elo scale. See docs/architecture.md."""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull


class Skill(NamedTuple):
    """A rating, and the standard deviation of the doubt about it."""

    mu: float
    sigma: float


# The luck in one match. It sets the unit: at this value, a gap of 400 is odds of ten to one.
_BETA = 400 / log(10) / sqrt(2)


class Parameters(NamedTuple):
    """Fitted by `python -m benchmarks.ratings`."""

    # A new player's deviation.
    sigma: float = 90.0
    # How far a player's strength may drift from one match to the next.
    tau: float = 4.0
    # How fast the deviation shrinks; 1 is as fast as the evidence allows in a duel.
    gamma: float = 1.0


FITTED = Parameters()
START = Skill(mu=1500.0, sigma=FITTED.sigma)


def fixed(rating: int) -> Skill:
    """The skill of a CPU level, which is known exactly."""
    return Skill(float(rating), 0.0)


def updated(
    skills: Sequence[Skill], places: Sequence[int], parameters: Parameters = FITTED
) -> list[Skill]:
    """Each seat's skill after a match. Place 1 is the best, and seats may share a place."""
    model = BradleyTerryFull(beta=_BETA, tau=parameters.tau, gamma=lambda *_: parameters.gamma)
    teams = [[model.rating(*skill)] for skill in skills]
    return [Skill(seat.mu, seat.sigma) for (seat,) in model.rate(teams, ranks=list(places))]
