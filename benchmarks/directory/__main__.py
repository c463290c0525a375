import argparse

from benchmarks.stage import Stage, median_milliseconds, staged
from harness.callers import Caller
from harness.processes import ROOT

QUESTIONS = {
    "search, one letter": "players/?q=m",
    "search, three letters": "players/?q=mar",
    "search, bots": "players/?bot=true",
    "search, online": "players/?online=true",
    "the profile with the lowest rank": "players/lowest/",
    "a leaderboard's first page": "leaderboards/duel/",
}


def measure(stage: Stage, embedded: bool, players: int, pools: int) -> list[float]:
    env = {"PYTHONPATH": str(ROOT)}
    service = stage.embedded(**env) if embedded else stage.web(**env)
    script = f"from benchmarks.directory.filling import fill; fill({players}, {pools})"
    service.output_of("shell", "--command", script)
    caller = Caller.at(service.url).sign_up()
    medians = [median_milliseconds(caller, path) for path in QUESTIONS.values()]
    service.stop()
    return medians


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.directory")
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument(
        "--pools", type=int, choices=(1, 2, 3), default=1, help="in which everyone is ranked"
    )
    options = parser.parse_args()
    with staged() as stage:
        columns = [measure(stage, kind, options.players, options.pools) for kind in (True, False)]
    print("| median ms | SQLite | PostgreSQL |\n|---|---|---|")
    for name, sqlite, postgres in zip(QUESTIONS, *columns, strict=True):
        print(f"| {name} | {sqlite:.1f} | {postgres:.1f} |")


main()
