"""Evenings of five Swiss rounds, offline, among ten players whose order of strength is known."""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from statistics import mean

from tqdm import tqdm

from games import engine
from games.cpu import arena
from games.cpu.levels import PLAYERS
from games.tournaments import pairing, standings
from games.tournaments.standings import Result, Score, ScoredBy

ROUNDS = 5
# Each plays as `hard`, but makes this share of its moves at random. The first is the strongest.
CARELESSNESS = [share / 10 for share in range(10)]
SCORINGS: tuple[ScoredBy, ...] = ("wins", "earned")


def measure(evenings: int, preset: str) -> None:
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(_ranks_by_scoring, preset), range(evenings))
        outcomes = list(tqdm(played, total=evenings, leave=False))
    print(f"{evenings} evenings of {preset} matches, with 95% margins")
    print("| scoring | strongest is first, % | is in the top three, % | its mean rank |")
    for scoring in SCORINGS:
        ranks = [outcome[scoring] for outcome in outcomes]
        first, placed = (_percent([rank <= worst for rank in ranks]) for worst in (1, 3))
        print(f"| {scoring} | {first} | {placed} | {mean(ranks):.1f} |")


def _ranks_by_scoring(preset: str, evening: int) -> dict[ScoredBy, int]:
    """The strongest player's. A pair who meet under both scorings play one match for both."""
    rules = engine.Rules.of(preset, seats=2)

    @cache
    def result_of(pair: tuple[int, ...]) -> Result[int]:
        players = [partial(_careless_move, CARELESSNESS[player]) for player in pair]
        seed = f"{evening} {pair}"
        match = arena.play_match(rules, players, Random(f"deals {seed}"), Random(f"moves {seed}"))
        wins = [float(place == 1) for place in match.places]
        earned = [seat.earned for seat in match.reviewed_seats()]
        return Result(pair, list(map(Score, wins, earned)))

    def rank_under(scoring: ScoredBy) -> int:
        lots, field = Random(evening), range(len(CARELESSNESS))
        results: list[Result[int]] = []
        for number in range(1, ROUNDS + 1):
            table = standings.tally(field, results, scoring)
            points = {row.entrant: row.points for row in lots.sample(table, len(table))}
            earlier = [result.entrants for result in results]
            pairs = pairing.swiss_round(points, earlier, is_last=number == ROUNDS)
            results += [result_of(tuple(sorted(pair))) for pair in pairs]
        table = standings.tally(field, results, scoring)
        return next(row.rank for row in table if row.entrant == 0)

    return {scoring: rank_under(scoring) for scoring in SCORINGS}


def _careless_move(share: float, seen: engine.SeatView, rng: Random) -> engine.Move:
    return PLAYERS["easy" if rng.random() < share else "hard"](seen, rng)


def _percent(happened: list[bool]) -> str:
    share = mean(happened)
    return f"{100 * share:.0f} ±{196 * (share * (1 - share) / len(happened)) ** 0.5:.0f}"
