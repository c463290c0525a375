"""What a match is worth to each side, and the table that those scores add up to. Pure functions."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from math import fsum
from typing import Generic, Literal, NamedTuple

from games.tournaments.pairing import Id, Pair

# The model's `Scoring`, which cannot be imported without Django. mypy keeps the two alike.
ScoredBy = Literal["wins", "earned"]

# Sums are rounded, so that equal scores are equal however they were added up.
_DECIMALS = 6


class Score(NamedTuple):
    """What one round gave one entrant."""

    wins: float
    earned: float

    def points(self, scoring: ScoredBy) -> float:
        return self.wins if scoring == "wins" else self.earned


BYE = Score(wins=1.0, earned=0.5)
DESERTED = Score(wins=0.0, earned=0.0)


class Result(NamedTuple, Generic[Id]):
    entrants: Pair[Id]
    scores: Sequence[Score]


class Standing(NamedTuple, Generic[Id]):
    entrant: Id
    rank: int
    points: float
    wins: float
    earned: float
    opponents_points: float
    matches: int
    matches_won: int
    byes: int


def score_of(*, won: bool, by_forfeit: bool, earned: float | None) -> Score:
    """One side of a finished match. `earned` is the review's, or None if that failed."""
    wins = float(won)
    if earned is None:
        return Score(wins, wins)
    if by_forfeit:
        return Score(wins, max(earned, 0.5) if won else 0.0)
    return Score(wins, earned)


def tally(
    field: Sequence[Id], results: Iterable[Result[Id]], scoring: ScoredBy, last: Collection[Id] = ()
) -> list[Standing[Id]]:
    """Best first, but `last` after all others. Equals share a rank, and keep `field`'s order."""
    scores: dict[Id, list[Score]] = {entrant: [] for entrant in field}
    opponents: dict[Id, list[Id]] = {entrant: [] for entrant in field}
    byes = Counter[Id]()
    for result in results:
        byes[result.entrants[0]] += len(result.entrants) == 1
        for entrant, score in zip(result.entrants, result.scores, strict=True):
            scores[entrant].append(score)
            opponents[entrant] += [other for other in result.entrants if other != entrant]
    totals = {
        entrant: Score(_sum(one.wins for one in own), _sum(one.earned for one in own))
        for entrant, own in scores.items()
    }
    opponents_points = {
        entrant: _sum(totals[other].points(scoring) for other in met)
        for entrant, met in opponents.items()
    }

    def merit(entrant: Id) -> tuple[float, ...]:
        wins, earned = totals[entrant]
        own = (wins, earned) if scoring == "wins" else (earned, wins)
        return (entrant not in last, *own, opponents_points[entrant])

    standings = []
    ranks: dict[tuple[float, ...], int] = {}
    for place, entrant in enumerate(sorted(field, key=merit, reverse=True), 1):
        total = totals[entrant]
        standings.append(
            Standing(
                entrant,
                rank=ranks.setdefault(merit(entrant), place),
                points=total.points(scoring),
                wins=total.wins,
                earned=total.earned,
                opponents_points=opponents_points[entrant],
                matches=len(opponents[entrant]),
                matches_won=sum(score.wins == 1 for score in scores[entrant]) - byes[entrant],
                byes=byes[entrant],
            )
        )
    return standings


def _sum(scores: Iterable[float]) -> float:
    return round(fsum(scores), _DECIMALS)
