"""The fit and the figures in docs/performance.md. Run as `python -m benchmarks.ratings`.

Seven kinds of player, CPU levels with random moves mixed in, play real matches. A season deals
those results out to a population with nine players of each kind, and rates them as it goes.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import combinations, pairwise, permutations
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from games import cpu, engine
from games.cpu import arena
from players import skill

# A level, and the share of its moves that are random: about evenly spaced, weakest first.
KINDS = [
    ("easy", 0.0),
    ("medium", 0.6),
    ("medium", 0.3),
    ("medium", 0.0),
    ("hard", 0.3),
    ("hard", 0.15),
    ("hard", 0.0),
]
POPULATION = 9 * len(KINDS)
# Table sizes, and enough matches for one season.
POOLS = {"duel": ((2,), 6500), "table": ((3, 4), 3800)}
SEASONS = 4
# People improve and get rusty: each moves to a neighbouring kind about this often.
MATCHES_BETWEEN_CHANGES = 100
CANDIDATES = {
    "sigma": (70.0, 90.0, 110.0, 130.0, 160.0, 200.0),
    "tau": (0.0, 2.0, 4.0, 6.0, 8.0, 12.0),
    "gamma": (0.25, 0.5, 0.75, 1.0),
}
GAPS = (0, 50, 100, 200, 300, 1000)
CHECKPOINTS = (10, 25, 50, 100, 200)


class Match(NamedTuple):
    kinds: list[int]
    places: tuple[int, ...]


class Moment(NamedTuple):
    """A season just before one of its matches. `skills` and `kinds` cover the population."""

    matches_each: float
    skills: list[skill.Skill]
    kinds: list[int]
    seated: list[int]
    places: tuple[int, ...]


def play(seat_counts: tuple[int, ...], number: int) -> Match:
    rng = Random(f"choices {seat_counts} {number}")
    kinds = [rng.randrange(len(KINDS)) for _ in range(rng.choice(seat_counts))]
    players = [partial(_noisy_move, *KINDS[kind]) for kind in kinds]
    shuffler = Random(f"deals {seat_counts} {number}")
    played = arena.play_match(engine.Rules.of(seats=len(kinds)), players, shuffler, rng)
    return Match(kinds, played.places)


def _noisy_move(level: str, noise: float, seen: engine.SeatView, rng: Random) -> engine.Move:
    return cpu.choose("easy" if rng.random() < noise else level, seen, rng)


def season(matches: list[Match], parameters: skill.Parameters, seed: int) -> Iterator[Moment]:
    rng = Random(seed)
    skills = [skill.Skill(skill.START.mu, parameters.sigma)] * POPULATION
    kinds = [player % len(KINDS) for player in range(POPULATION)]
    seats_filled = 0

    def someone(kind: int, but: Sequence[int] = ()) -> int:
        return rng.choice([p for p in range(POPULATION) if kinds[p] == kind and p not in but])

    for match in rng.sample(matches, len(matches)):
        seated: list[int] = []
        for kind in match.kinds:
            seated.append(someone(kind, but=seated))
        yield Moment(seats_filled / POPULATION, skills, kinds, seated, match.places)
        if seats_filled >= CHECKPOINTS[-1] * POPULATION:
            return
        after = skill.updated([skills[player] for player in seated], match.places, parameters)
        for player, new in zip(seated, after, strict=True):
            skills[player] = new
        seats_filled += len(seated)
        # Two players trade kinds, so that the population as a whole stays the same.
        if rng.random() < len(seated) / MATCHES_BETWEEN_CHANGES / 2:
            kind = rng.randrange(len(KINDS) - 1)
            rising, falling = someone(kind), someone(kind + 1)
            kinds[rising], kinds[falling] = kind + 1, kind


def predictions(matches: list[Match], parameters: skill.Parameters) -> Iterator[tuple[float, bool]]:
    """For every two seats with different places: the rating gap, and whether the higher won."""
    for seed in range(SEASONS):
        for moment in season(matches, parameters, seed):
            ratings = [moment.skills[player].mu for player in moment.seated]
            for (a, a_place), (b, b_place) in combinations(
                zip(ratings, moment.places, strict=True), 2
            ):
                if a_place != b_place:
                    yield abs(a - b), (a >= b) == (a_place < b_place)


def expected(gap: float) -> float:
    return 1 / (1 + pow(10, -gap / 400))


def log_loss(pools: list[list[Match]], parameters: skill.Parameters) -> float:
    return fmean(
        fmean(-log(expected(gap if won else -gap)) for gap, won in predictions(pool, parameters))
        for pool in pools
    )


def fit(pools: list[list[Match]], workers: Executor) -> skill.Parameters:
    """Try each parameter's candidates in turn, from the middle ones, until none does better."""
    best = skill.Parameters(
        **{name: values[len(values) // 2] for name, values in CANDIDATES.items()}
    )
    losses: dict[skill.Parameters, float] = {}
    while True:
        before = best
        for name, values in CANDIDATES.items():
            untried = [p for v in values if (p := best._replace(**{name: v})) not in losses]
            losses.update(zip(untried, workers.map(partial(log_loss, pools), untried), strict=True))
            best = min(losses, key=losses.__getitem__)
        if best == before:
            return best


def print_gaps(matches: list[Match], parameters: skill.Parameters) -> None:
    outcomes = list(predictions(matches, parameters))
    print("| gap | predicted | finished ahead |")
    for low, high in pairwise(GAPS):
        gaps, won = zip(*((gap, won) for gap, won in outcomes if low <= gap < high), strict=True)
        print(f"| {low} to {high} | {fmean(map(expected, gaps)):.1%} | {fmean(won):.1%} |")


def print_ordering(matches: list[Match], parameters: skill.Parameters) -> None:
    rows: dict[int, list[tuple[float, ...]]] = {checkpoint: [] for checkpoint in CHECKPOINTS}
    for seed in range(SEASONS):
        moments = season(matches, parameters, seed)
        for checkpoint, figures in rows.items():
            moment = next(moment for moment in moments if moment.matches_each >= checkpoint)
            deviation = fmean(rated.sigma for rated in moment.skills)
            figures.append((deviation, *(_in_order(moment, apart) for apart in (1, 2, 4))))
    print("| matches each | deviation | in order: 1 kind apart | 2 apart | 4 apart |")
    for checkpoint, figures in rows.items():
        means = map(fmean, zip(*figures, strict=True))
        print("| {} | {:.0f} | {:.0%} | {:.0%} | {:.0%} |".format(checkpoint, *means))


def _in_order(moment: Moment, kinds_apart: int) -> float:
    return fmean(
        moment.skills[stronger].mu > moment.skills[weaker].mu
        for stronger, weaker in permutations(range(POPULATION), 2)
        if moment.kinds[stronger] - moment.kinds[weaker] == kinds_apart
    )


def print_kinds(duels: list[Match]) -> None:
    print("| level | random moves | duels won |")
    for kind, (level, noise) in enumerate(KINDS):
        seats = (seat for duel in duels for seat in zip(duel.kinds, duel.places, strict=True))
        won = fmean(place == 1 for seated, place in seats if seated == kind)
        print(f"| {level} | {noise:.0%} | {won:.1%} |")


def main() -> None:
    fitting, held_out = {}, {}
    with ProcessPoolExecutor() as workers:
        for pool, (seat_counts, count) in POOLS.items():
            played = workers.map(partial(play, seat_counts), range(2 * count), chunksize=20)
            matches = list(tqdm(played, pool, total=2 * count, leave=False))
            fitting[pool], held_out[pool] = matches[:count], matches[count:]
        print_kinds(fitting["duel"] + held_out["duel"])
        best = fit(list(fitting.values()), workers)
    print(f"\nfitted: {best}\nin use: {skill.FITTED}")
    for pool, matches in held_out.items():
        loss = log_loss([matches], best)
        print(
            f"\n{pool}, on matches left out of the fit: log loss {loss:.4f} ({log(2):.4f} by coin)"
        )
        print_gaps(matches, best)
        print_ordering(matches, best)


if __name__ == "__main__":
    main()
