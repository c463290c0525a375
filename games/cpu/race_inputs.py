"""Network inputs for the race to the target: the rules, and the points that each seat needs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats
from games.engine import OPTIONS, SEAT_COUNTS, Rules, State

_MAX_SEATS = max(SEAT_COUNTS)
# In a race of random steps, log-odds grow with the gap between the roots of the distances.
_ODDS_PER_ROOT = 1.4


class Race(NamedTuple):
    """Seats are counted in playing order from the one whose chance is wanted."""

    rules: Rules
    needed: tuple[int, ...]
    # Between hands, who won the last one.
    hand_winner: int | None = None


def points_needed(rules: Rules, scores: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([rules.target - score for score in scores[seat:] + scores[:seat]])


def races_of(state: State) -> list[Race]:
    """The race as it stands for each seat. It takes nothing hidden from the state."""
    winner = state.last_hand_winner
    return [
        Race(
            state.rules,
            points_needed(state.rules, state.scores, seat),
            None if winner is None else (winner - seat) % state.seats,
        )
        for seat in range(state.seats)
    ]


def _need_inputs(needed: int) -> list[float]:
    near = [needed <= points for points in (1, 2, 3, 4, 5, 7)]
    return [1, needed**-0.5, min(needed, 25) / 15, *near]


# Row 0 stands for an empty chair.
_NEEDS = np.array([[0] * 9, *map(_need_inputs, range(1, len(OPTIONS["target"]) + 1))], np.float32)
_WINNERS = np.eye(_MAX_SEATS + 1, _MAX_SEATS, dtype=np.float32)


@lru_cache(maxsize=1024)
def _rule_inputs(rules: Rules) -> Floats:
    return np.array(
        [
            (rules.tiles_each - 5) / 2,
            rules.later_lead == "opener",
            rules.draw == "until_playable",
            rules.reserve / 2,
            (rules.hand_points - 1) / 2,
            rules.blocked == "doubles",
            rules.blocked == "tiles",
            rules.brake,
        ],
        np.float32,
    )


def race_inputs(races: Sequence[Race]) -> Floats:
    """A row for each race, led by the guess and the reach that `Network` expects."""
    needed = np.array([(*race.needed, 0, 0)[:_MAX_SEATS] for race in races])
    roots = np.sqrt(needed, dtype=np.float32)
    strengths = np.exp(-_ODDS_PER_ROOT * roots) * (needed > 0)
    rivals = strengths[:, 1:].sum(axis=1, keepdims=True)
    guess = np.log(strengths[:, :1] / rivals)
    threats = strengths[:, 1:] / rivals
    # A point counts for less in a long race, so the same output means about as many points.
    reach = 4 / (roots[:, :1] + (threats * roots[:, 1:]).sum(axis=1, keepdims=True))
    winners = [_MAX_SEATS if race.hand_winner is None else race.hand_winner for race in races]
    columns = [
        guess,
        reach,
        np.tanh(guess / 2),
        threats,
        _NEEDS[needed].reshape(len(races), -1),
        _WINNERS[winners],
        np.array([_rule_inputs(race.rules) for race in races]),
    ]
    return np.concatenate(columns, axis=1)
