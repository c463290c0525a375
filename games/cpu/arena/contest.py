"""Many matches of one player among copies of another, spread over every core."""

import random
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, stdev
from typing import NamedTuple

from games.cpu.arena.entrants import ArenaError, entrant
from games.cpu.arena.matches import play_match
from games.engine import Rules

_MATCHES_IN_A_BATCH = 12
_Z_95 = 1.96
# Fewer say too little of their own spread to give an interval.
_FEWEST_SAMPLES = 5


class Contest(NamedTuple):
    player: str
    rival: str
    seats: int
    preset: str
    matches: int
    seed: int


class Result(NamedTuple):
    """The player's record. A choice is a turn with more than one legal move."""

    matches: int
    wins: int
    choices: int
    choice_seconds: float

    @property
    def win_rate(self) -> float:
        return self.wins / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        weight = self.matches + _Z_95**2
        centre = (self.wins + _Z_95**2 / 2) / weight
        margin = _Z_95 * sqrt(self.wins * (1 - self.win_rate) + _Z_95**2 / 4) / weight
        return max(centre - margin, 0.0), min(centre + margin, 1.0)

    @property
    def choice_ms(self) -> float:
        return 1000 * self.choice_seconds / max(self.choices, 1)


class Earned(NamedTuple):
    """The player's `earned_unbounded` in each match, in order."""

    each: list[float]
    seats: int

    @property
    def mean(self) -> float:
        return _as_chance(fmean(self.each))

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval for the mean. Matches that share their deals count as one sample."""
        starts = range(0, len(self.each), self.seats)
        samples = [fmean(self.each[start : start + self.seats]) for start in starts]
        if len(samples) < _FEWEST_SAMPLES:
            return 0.0, 1.0
        # The first term by which Student's t exceeds the normal distribution.
        t_95 = _Z_95 + (_Z_95**3 + _Z_95) / (4 * (len(samples) - 1))
        margin = t_95 * stdev(samples) / sqrt(len(samples))
        mean = fmean(self.each)
        return _as_chance(mean - margin), _as_chance(mean + margin)


def _as_chance(figure: float) -> float:
    return min(max(figure, 0.0), 1.0)


Progress = Callable[[int], object]


def run(contest: Contest, on_played: Progress = lambda matches: None) -> Result:
    """The same contest gives the same wins on any number of cores. Raises ArenaError."""
    return _run(contest, on_played, reviewed=False)[0]


def run_reviewed(
    contest: Contest, on_played: Progress = lambda matches: None
) -> tuple[Result, Earned]:
    """The same matches as `run` plays, each of them reviewed."""
    return _run(contest, on_played, reviewed=True)


def _run(contest: Contest, on_played: Progress, *, reviewed: bool) -> tuple[Result, Earned]:
    numbers = range(contest.matches)
    batches = [numbers[i : i + _MATCHES_IN_A_BATCH] for i in numbers[::_MATCHES_IN_A_BATCH]]
    results, earned = [], []
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=_die_on_ctrl_c) as pool:
        try:
            for result, each in pool.map(partial(_play_batch, contest, reviewed), batches):
                results.append(result)
                earned += each
                on_played(result.matches)
        except BrokenProcessPool:
            raise ArenaError("A player's process died in the middle of a match.") from None
        finally:
            pool.shutdown(cancel_futures=True)
    return Result(*map(sum, zip(*results, strict=True))), Earned(earned, contest.seats)


def _die_on_ctrl_c() -> None:
    """At once and with no traceback, even inside a bot that never answers."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _play_batch(contest: Contest, reviewed: bool, numbers: range) -> tuple[Result, list[float]]:
    rules = Rules.of(contest.preset, seats=contest.seats)
    wins, seconds, earned = 0, [], []
    # What a bot prints must not get into the result.
    with redirect_stdout(sys.stderr):
        player, rival = (entrant(name, contest.preset) for name in (contest.player, contest.rival))
        for number in numbers:
            # Each set of deals is played from every seat in turn, which cancels much of the luck.
            deals, seat = divmod(number, contest.seats)
            players = [player if other == seat else rival for other in range(contest.seats)]
            shuffler = random.Random(f"deals {contest.seed} {deals}")
            rng = random.Random(f"choices {contest.seed} {number}")
            # So that a bot that uses the `random` module repeats too.
            random.seed(rng.random())
            match = play_match(rules, players, shuffler, rng)
            wins += match.places[seat] == 1
            seconds += match.choice_seconds[seat]
            if reviewed:
                earned.append(match.reviewed_seats()[seat].earned_unbounded)
    return Result(len(numbers), wins, len(seconds), sum(seconds)), earned
