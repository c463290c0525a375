"""The figures in docs/performance.md. Run as `python -m benchmarks.cpu`."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil, log10
from random import Random
from time import perf_counter
from typing import TypeVar

from tqdm import tqdm

from games import cpu, engine
from games.cpu import arena
from games.cpu.levels import PLAYERS, Player

import numpy as np  # isort: skip  # After games.cpu, which limits its threads.

T = TypeVar("T")

# Kept for these figures: nothing was trained or tuned on it.
SEED = 2026
TABLES = [(2, "standard"), (3, "standard"), (4, "standard"), (2, "traditional")]
PAIRINGS = [("medium", "easy"), ("hard", "medium"), ("expert", "medium"), ("expert", "hard")]
TIMED_MATCHES = 100


def strength(matches: int) -> None:
    print(
        "| wins, % | " + " | ".join(f"{seats}, {preset}" for seats, preset in TABLES) + " | gap |"
    )
    for player, rival in PAIRINGS:
        results = [
            arena.run(arena.Contest(player, rival, seats, preset, matches, SEED))
            for seats, preset in tqdm(TABLES, leave=False)
        ]
        cells = [
            f"{100 * r.win_rate:.1f} ±{50 * (r.interval[1] - r.interval[0]):.1f}" for r in results
        ]
        duel = results[0].win_rate
        rating_gap = 400 * log10(duel / (1 - duel))
        print(f"| {player} against {rival} | {' | '.join(cells)} | {rating_gap:.0f} |", flush=True)


def calibration(matches: int) -> None:
    _print_calibration("won", _on_all_cores(_stated_chances, matches))


def likely_tiles(matches: int) -> None:
    """A match gives thousands of cases, so a twentieth as many will do."""
    by_level = {
        level: _on_all_cores(partial(_stated_tiles, level), ceil(matches / 20))
        for level in cpu.LEVELS
    }
    by_level["all four"] = [match for played in by_level.values() for match in played]
    for rivals, by_match in by_level.items():
        print(f"rivals: {rivals}")
        _print_calibration("held", by_match)


def reviews(matches: int) -> None:
    figures = np.array(_on_all_cores(_reviewed_levels, matches))
    print("| level | accuracy | mistakes | blunders | won |")
    for level, means in zip(cpu.LEVELS, figures.mean(axis=0), strict=True):
        print("| {} | {:.1f} | {:.2f} | {:.2f} | {:.1%} |".format(level, *means))


def speed(matches: int) -> None:
    print("| ms | mean | 99th percentile | worst |")
    for level in ("hard", "expert"):
        played = [
            play(TABLES[number % len(TABLES)], [PLAYERS[level]] * 4, number)
            for number in range(min(matches, TIMED_MATCHES))
        ]
        _print_times(level, [s for match in played for seat in match.choice_seconds for s in seat])
    seconds = []
    for number in range(min(matches, TIMED_MATCHES)):
        match = play(TABLES[0], [PLAYERS["medium"]] * 2, number)
        started = perf_counter()
        cpu.review(match.start, match.deals, match.actions)
        seconds.append(perf_counter() - started)
    _print_times("review, 2 seats", seconds)
    seconds = []
    for number in range(min(matches, TIMED_MATCHES)):
        started = perf_counter()
        cpu.find_puzzle(Random(f"puzzle {SEED} {number}"))
        seconds.append(perf_counter() - started)
    _print_times("finding a puzzle", seconds)


def play(table: tuple[int, str], players: list[Player], number: int | str) -> arena.PlayedMatch:
    seats, preset = table
    shuffler, rng = Random(f"deals {SEED} {number}"), Random(f"choices {SEED} {number}")
    return arena.play_match(engine.Rules.of(preset, seats=seats), players[:seats], shuffler, rng)


def _stated_chances(number: int) -> list[tuple[float, bool]]:
    """In one match of self-play, each choice's chance and whether that seat went on to win."""
    stated = []

    def follow_hints(seen: engine.SeatView, rng: Random) -> engine.Move:
        if len(seen.legal_moves) == 1:
            return seen.legal_moves[0]
        move, chance = cpu.hint(seen)[0]
        stated.append((chance, seen.seat))
        return move

    winner = play(TABLES[number % len(TABLES)], [follow_hints] * 4, number).places.index(1)
    return [(chance, seat == winner) for chance, seat in stated]


def _stated_tiles(level: str, number: int) -> list[tuple[float, bool]]:
    """At each play of one match, each chance in `likely_tiles` and whether the tile was there."""
    match = play(TABLES[number % len(TABLES)], [PLAYERS[level]] * 4, number)
    return [
        (chance, tile in step.before.seat_tiles[rival])
        for step in engine.replay(match.start, match.deals, match.actions)
        if step.action and isinstance(step.events[0], engine.Played)
        for rival, chances in cpu.likely_tiles(engine.view(step.before, step.action.seat)).items()
        for tile, chance in chances.items()
    ]


def _reviewed_levels(number: int) -> list[tuple[float, ...]]:
    """The four levels at one table in a random order, and the review of each."""
    seated = Random(number).sample(cpu.LEVELS, len(cpu.LEVELS))
    match = play((len(seated), "standard"), [PLAYERS[level] for level in seated], number)
    seats = match.reviewed_seats()
    return [(*seats[seat][1:4], match.places[seat] == 1) for seat in map(seated.index, cpu.LEVELS)]


def _on_all_cores(measure: Callable[[int], T], matches: int) -> list[T]:
    with ProcessPoolExecutor() as pool:
        results = pool.map(measure, range(matches), chunksize=20)
        return list(tqdm(results, total=matches, leave=False))


def _print_calibration(outcome: str, by_match: list[list[tuple[float, bool]]]) -> None:
    stated, happened = np.array([pair for pairs in by_match for pair in pairs]).T
    tenths = np.minimum(stated * 10, 9).astype(int)
    print(f"| stated chance, % | cases | mean stated | {outcome} | off by |")
    for tenth in np.unique(tenths):
        here = tenths == tenth
        said, found = 100 * stated[here].mean(), 100 * happened[here].mean()
        print(
            f"| {10 * tenth} to {10 * tenth + 10} | {here.sum()} "
            f"| {said:.1f} | {found:.1f} | {said - found:+.1f} |"
        )


def _print_times(name: str, seconds: list[float]) -> None:
    ms = 1000 * np.array(seconds)
    print(f"| {name} | {ms.mean():.2f} | {np.percentile(ms, 99):.2f} | {ms.max():.2f} |")


def main() -> None:
    every = (strength, calibration, reviews, likely_tiles, speed)
    parts = {part.__name__: part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--matches", type=int, default=4000, help="for each figure")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)!r}")
    for name in arguments.parts or parts:
        print(f"\n{name}", flush=True)
        parts[name](arguments.matches)


if __name__ == "__main__":
    main()
