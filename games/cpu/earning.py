"""From what each choice lost to what each seat earned.

No bounded formula is true on average, and the true one is no chance for a single match. So there
are two: `earned` describes one match, and `earned_unbounded` is what means are taken over.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, inf
from typing import NamedTuple

from games.cpu.model import shipped_model
from games.cpu.race_inputs import races_of
from games.engine import State, Step

# By the number of seats, how much of a loss goes to the next one. The others share the rest.
NEXT_SEATS_SHARE = {2: 1.0, 3: 0.65, 4: 0.65}
_STEEPNESS = 5


class Loss(NamedTuple):
    """`when` is any number that grows as the match goes on."""

    when: int
    seat: int
    size: float


class Earnings(NamedTuple):
    lost: float
    result: float
    earned: float
    luck: float
    earned_unbounded: float


def earnings(
    results: Sequence[float], losses: Sequence[Loss], forfeits: Mapping[int, int]
) -> list[Earnings]:
    """For each seat. `forfeits` has the `when` of each seat that forfeited, which ends its part."""
    seats = range(len(results))

    def lost_before(when: float) -> list[float]:
        own = ([loss for loss in losses if loss.seat == seat] for seat in seats)
        return [sum((loss.size for loss in each if loss.when < when), 0.0) for each in own]

    ends = [forfeits.get(seat, inf) for seat in seats]
    found: dict[int, Earnings] = {}
    for seat in sorted(seats, key=ends.__getitem__):
        lost = lost_before(ends[seat])
        playing = [other for other in seats if ends[other] >= ends[seat]]
        unclaimed = 1 - sum(found[other].earned for other in seats if other not in playing)
        earned = unclaimed * _shares([lost[other] for other in playing])[playing.index(seat)]
        unbounded = unbounded_shares(lost, NEXT_SEATS_SHARE[len(seats)])[seat]
        found[seat] = Earnings(lost[seat], results[seat], earned, results[seat] - earned, unbounded)
    return [found[seat] for seat in seats]


def unbounded_shares(lost: Sequence[float], next_seats_share: float) -> list[float]:
    """Each seat starts with an equal share, and passes what it lost on to the others."""
    seats = len(lost)
    to_each_other = (1 - next_seats_share) / max(seats - 2, 1)
    return [
        1 / seats
        - own
        + next_seats_share * lost[seat - 1]
        + to_each_other * (sum(lost) - own - lost[seat - 1])
        for seat, own in enumerate(lost)
    ]


def results_of(start: State, steps: Iterable[Step]) -> list[float]:
    """Each seat's standing when it stopped playing. Forfeits are left out: they are not luck."""
    last = [start] * start.seats
    for step in steps:
        for seat in set(range(start.seats)).difference(step.before.forfeits):
            last[seat] = step.after
    return [_standing(state, seat) for seat, state in enumerate(last)]


def _shares(lost: Sequence[float]) -> list[float]:
    least = min(lost)
    weights = [exp(_STEEPNESS * (least - own)) for own in lost]
    return [weight / sum(weights) for weight in weights]


def _standing(state: State, seat: int) -> float:
    """The seat's chance going by the scores alone."""
    if max(state.scores) >= state.rules.target:
        return float(state.scores[seat] >= state.rules.target)
    chances = shipped_model().race_chances(races_of(state))
    return chances[seat] / sum(chances)
