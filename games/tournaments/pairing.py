"""Who meets whom in the next round. Pure functions of the field and of the rounds so far."""

import heapq
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice
from typing import TypeVar

import rustworkx

Id = TypeVar("Id", bound=Hashable)
# Two entrants who meet, or one who has a bye.
Pair = tuple[Id, ...]

# The matching takes whole numbers. Each weight is more than the lesser ones can add up to.
_STEPS_IN_A_POINT = 1000
_WEIGHT_OF_A_STEP = 10**12
_WEIGHT_OF_A_BYE = 10**20
# Bounds the search for a round that leaves a full one: matchings, times the pairs yet to meet.
_MOST_EFFORT = 100_000

# Two entrants by their place in a list, the lower first.
_Edge = tuple[int, int]


def swiss_length(entrants: int) -> int:
    """Enough rounds to leave at most one entrant unbeaten, and three if so many can be paired."""
    return max((entrants - 1).bit_length(), min(round_robin_length(entrants), 3))


def round_robin_length(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def any_yet_to_meet(playing: Iterable[Id], earlier: Iterable[Pair[Id]]) -> bool:
    return any(_yet_to_meet(playing, earlier))


def swiss_round(
    points: Mapping[Id, float], earlier: Collection[Pair[Id]], *, is_last: bool
) -> list[Pair[Id]]:
    """Pair the entrants in `points`, leaders first and byes last. Empty if no two can meet.

    No pair meets again. Within that, in order of importance: as many play as possible; the next
    round can be full; byes go to those who have played the most, and then to the lowest scores; and
    opponents' scores are close. The order of `points` decides between pairings that are as good.
    """
    played = Counter(entrant for pair in earlier if len(pair) == 2 for entrant in pair)
    most_played = max(played.values(), default=0)
    steps = {entrant: round(score * _STEPS_IN_A_POINT) for entrant, score in points.items()}
    claim_to_play = {
        entrant: (1 + most_played - played[entrant]) * _WEIGHT_OF_A_BYE
        + steps[entrant] * _WEIGHT_OF_A_STEP
        for entrant in points
    }
    field = list(points)
    places = {entrant: place for place, entrant in enumerate(field)}
    weights = {}
    for one, other in _yet_to_meet(points, earlier):
        weight = claim_to_play[one] + claim_to_play[other] - (steps[one] - steps[other]) ** 2
        weights[places[one], places[other]] = weight
    matching = _best_matching(weights)
    if not is_last and matching:
        matching = _leaving_a_full_round(weights, matching, len(field)) or matching
    pairs: list[Pair[Id]] = [(field[one], field[other]) for one, other in matching]
    pairs.sort(key=lambda pair: sum(steps[entrant] for entrant in pair), reverse=True)
    return _with_byes(pairs, points) if pairs else []


def round_robin_round(
    field: Sequence[Id], playing: Collection[Id], earlier: Iterable[Pair[Id]]
) -> list[Pair[Id]]:
    """The next round on the schedule of `field` that still has a match. Empty if none has.

    `field` is everyone who started. Whoever was to meet one who is no longer `playing` has a bye.
    """
    owed = {frozenset(pair) for pair in _yet_to_meet(playing, earlier)}
    for scheduled in _schedule(field):
        if pairs := [pair for pair in scheduled if frozenset(pair) in owed]:
            return _with_byes(pairs, playing)
    return []


def _best_matching(weights: Mapping[_Edge, int], without: Collection[_Edge] = ()) -> list[_Edge]:
    """The heaviest of the largest."""
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(
        [(*edge, weight) for edge, weight in weights.items() if edge not in without]
    )
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)


def _leaving_a_full_round(
    weights: Mapping[_Edge, int], best: list[_Edge], entrants: int
) -> list[_Edge] | None:
    """The heaviest matching that seats all it could, and after which another can too."""
    full = entrants // 2
    if len(best) < full or len(weights) < 2 * full:
        return None
    opponents_left = Counter(place for edge in weights for place in edge)
    # By Dirac's theorem, any will do while each entrant has half of the field left to meet.
    if all(opponents_left[place] - 1 >= entrants / 2 for place in range(entrants)):
        return best
    unweighted = dict.fromkeys(weights, 1)
    # Each try takes a matching for each of its pairs, and one for the round after.
    tries = 1 + _MOST_EFFORT // (len(weights) * (full + 1))
    for matching in islice(_heaviest_first(weights, best), tries):
        if len(_best_matching(unweighted, without=set(matching))) == full:
            return matching
    return None


def _heaviest_first(weights: Mapping[_Edge, int], best: list[_Edge]) -> Iterator[list[_Edge]]:
    """Every matching as large as `best`, each once, by Murty's method."""
    # With each, the pairs that it had to keep and those that it had to do without.
    found: list[tuple[int, list[_Edge], list[_Edge], list[_Edge]]] = [(0, best, [], [])]
    while found:
        _, matching, kept, barred = heapq.heappop(found)
        yield matching
        for edge in [edge for edge in matching if edge not in kept]:
            seated = {place for pair in kept for place in pair}
            free = {pair: weight for pair, weight in weights.items() if seated.isdisjoint(pair)}
            other = sorted(kept + _best_matching(free, without={*barred, edge}))
            if len(other) == len(best):
                weight = sum(weights[pair] for pair in other)
                heapq.heappush(found, (-weight, other, kept, [*barred, edge]))
            kept = [*kept, edge]


def _schedule(field: Sequence[Id]) -> Iterator[list[Pair[Id]]]:
    """The circle method: an odd number stand in a ring, and each round folds it at another place.

    The entrant at the fold meets the one left outside the ring, if the field is even.
    """
    size = round_robin_length(len(field))
    ring, outside = field[:size], field[size:]
    for fold in range(size):
        facing: list[Pair[Id]] = [
            (ring[(fold + distance) % size], ring[fold - distance])
            for distance in range(1, size // 2 + 1)
        ]
        yield [(ring[fold], *outside), *facing]


def _yet_to_meet(playing: Iterable[Id], earlier: Iterable[Pair[Id]]) -> Iterator[tuple[Id, Id]]:
    met = {frozenset(pair) for pair in earlier}
    return (pair for pair in combinations(playing, 2) if frozenset(pair) not in met)


def _with_byes(pairs: list[Pair[Id]], playing: Iterable[Id]) -> list[Pair[Id]]:
    paired = {entrant for pair in pairs for entrant in pair}
    return [*pairs, *((entrant,) for entrant in playing if entrant not in paired)]
