"""Who meets whom in the next round. Pure functions of the field and of the rounds so far."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import TypeVar

import rustworkx

Id = TypeVar("Id", bound=Hashable)
# Two entrants who meet, or one who has a bye.
Pair = tuple[Id, ...]

# The matching takes whole numbers. Each weight is more than the lesser ones can add up to.
_STEPS_IN_A_POINT = 1000
_WEIGHT_OF_A_STEP = 10**12
_WEIGHT_OF_A_BYE = 10**20


def swiss_length(entrants: int) -> int:
    """Enough rounds to leave at most one entrant unbeaten."""
    return (entrants - 1).bit_length()


def round_robin_length(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def any_yet_to_meet(playing: Iterable[Id], earlier: Iterable[Pair[Id]]) -> bool:
    return any(_yet_to_meet(playing, earlier))


def swiss_round(points: Mapping[Id, float], earlier: Collection[Pair[Id]]) -> list[Pair[Id]]:
    """Pair the entrants in `points`, leaders first and byes last. Empty if no two can meet.

    No pair meets again. Within that, in order of importance: as many play as possible; byes go to
    those who have had the fewest, and then to the lowest scores; and opponents' scores are close.
    The order of `points` decides between pairings that are equally good.
    """
    byes = Counter(pair[0] for pair in earlier if len(pair) == 1)
    steps = {entrant: round(score * _STEPS_IN_A_POINT) for entrant, score in points.items()}
    claim_to_play = {
        entrant: (1 + byes[entrant]) * _WEIGHT_OF_A_BYE + steps[entrant] * _WEIGHT_OF_A_STEP
        for entrant in points
    }
    graph: rustworkx.PyGraph[Id, int] = rustworkx.PyGraph()
    nodes = {entrant: graph.add_node(entrant) for entrant in points}
    for one, other in _yet_to_meet(points, earlier):
        weight = claim_to_play[one] + claim_to_play[other] - (steps[one] - steps[other]) ** 2
        graph.add_edge(nodes[one], nodes[other], weight)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    pairs: list[Pair[Id]] = [(graph[one], graph[other]) for one, other in sorted(matching)]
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
