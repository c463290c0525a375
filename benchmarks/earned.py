"""Mean `earned` against wins, and the next seat's share. Run as `python -m benchmarks.earned`."""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from benchmarks.cpu import PAIRINGS, SEED, play
from games import cpu, engine
from games.cpu.earning import NEXT_SEATS_SHARE, unbounded_shares
from games.cpu.levels import PLAYERS

import numpy as np  # isort: skip  # After games.cpu, which limits its threads.
from numpy.typing import ArrayLike, NDArray  # isort: skip

Figures = NDArray[np.float64]

# The share of its moves that the careless player makes at random.
CARELESSNESS = 0.3
# One-sided: the better player comes out ahead 19 times in 20.
Z_95 = 1.645


class Sums(NamedTuple):
    """All that is needed of one match."""

    key: str
    players: list[str]
    winner: int
    lost: list[float]


def seatings(duels: int) -> Iterator[tuple[str, list[str]]]:
    for name in (*cpu.LEVELS, "careless"):
        for number in range(duels // 4 if name == "careless" else duels):
            yield f"{name} {number}", [name, "hard"]
    for seats in (3, 4):
        for number in range(duels // 2):
            lots = Random(f"seating {SEED} {seats} {number}")
            yield f"{seats} seats {number}", [*lots.choices(cpu.LEVELS, k=seats)]


def gather(duels: int, path: Path) -> list[Sums]:
    """Plays only the matches that the file lacks, and adds them to it."""
    wanted = dict(seatings(duels))
    with path.open("a+") as file, ProcessPoolExecutor() as pool:
        file.seek(0)
        known = {sums.key: sums for sums in (Sums(**json.loads(line)) for line in file)}
        missing = {key: names for key, names in wanted.items() if key not in known}
        played = pool.map(_sums_of, missing, missing.values(), chunksize=20)
        for sums in tqdm(played, total=len(missing), leave=False):
            known[sums.key] = sums
            print(json.dumps(sums._asdict()), file=file)
    return [known[key] for key in wanted]


def print_duels(matches: list[Sums]) -> None:
    figures = {}
    print("| against hard, % | matches | wins | earned | wins less earned |")
    for name in (*cpu.LEVELS, "careless"):
        own = [match for match in matches if match.players[0] == name]
        wins, earned = _wins(own)[:, 0], _earned([match.lost for match in own], 1)[:, 0]
        figures[name] = np.array([wins, earned])
        cells = [_mean_and_margin(column) for column in (wins, earned, wins - earned)]
        print(f"| {name} | {len(own)} | {' | '.join(cells)} |")
    print("| matches each to order | by wins | by earned |")
    for better, worse in [("hard", "careless"), *PAIRINGS]:
        gap = figures[better].mean(axis=1) - figures[worse].mean(axis=1)
        needed = Z_95**2 * (figures[better].var(axis=1) + figures[worse].var(axis=1)) / gap**2
        print(f"| {better} and {worse} | {ceil(needed[0])} | {ceil(needed[1])} |")


def print_tables(seats: int, matches: list[Sums]) -> None:
    players, lost = np.array([m.players for m in matches]), [match.lost for match in matches]
    print(f"{len(matches)} matches at {seats} seats. The fitted share is {_fitted_share(matches)}")
    gaps = _wins(matches) - _earned(lost, NEXT_SEATS_SHARE[seats])
    print(f"| wins less earned, % | {' | '.join(cpu.LEVELS)} |")
    for row, levels in (("as this level", players), ("after it", np.roll(players, 1, axis=1))):
        cells = [_mean_and_margin(gaps[levels == level]) for level in cpu.LEVELS]
        print(f"| {row} | {' | '.join(cells)} |")


def _fitted_share(matches: list[Sums]) -> str:
    """Only the seating is used to weigh a match, since how much is lost depends on the luck too."""
    players, lost = np.array([m.players for m in matches]), np.array([m.lost for m in matches])
    typical = sum((players == level) * lost[players == level].mean() for level in cpu.LEVELS)
    weights, slopes = (_earned(each, 1) - _earned(each, 0) for each in (typical, lost))
    gaps = _wins(matches) - _earned(lost, 0)
    share = (weights * gaps).sum() / (weights * slopes).sum()
    residuals = (weights * (gaps - share * slopes)).sum(axis=1)
    return f"{share:.2f} ±{1.96 * np.linalg.norm(residuals) / (weights * slopes).sum():.2f}"


def _sums_of(key: str, names: list[str]) -> Sums:
    players = [_careless if name == "careless" else PLAYERS[name] for name in names]
    match = play((len(names), "standard"), players, key)
    return Sums(key, names, match.places.index(1), [seat.lost for seat in match.reviewed_seats()])


def _careless(seen: engine.SeatView, rng: Random) -> engine.Move:
    return PLAYERS["easy" if rng.random() < CARELESSNESS else "hard"](seen, rng)


def _wins(matches: list[Sums]) -> Figures:
    return np.eye(len(matches[0].players))[[match.winner for match in matches]]


def _earned(lost: ArrayLike, next_seats_share: float) -> Figures:
    return np.array([unbounded_shares(each, next_seats_share) for each in np.array(lost).tolist()])


def _mean_and_margin(values: Figures) -> str:
    return f"{100 * values.mean():.1f} ±{196 * values.std() / len(values) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sums", type=Path, help="a file that keeps each match, for the next run")
    parser.add_argument("--duels", type=int, default=2000, help="for each level")
    arguments = parser.parse_args()
    matches = gather(arguments.duels, arguments.sums)
    print_duels([match for match in matches if len(match.players) == 2])
    for seats in (3, 4):
        print_tables(seats, [match for match in matches if len(match.players) == seats])


if __name__ == "__main__":
    main()
