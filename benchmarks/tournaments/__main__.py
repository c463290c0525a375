import argparse

from benchmarks.tournaments import dealing, scoring
from games import engine


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.tournaments",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parts = parser.add_subparsers(dest="part", required=True)
    deal = parts.add_parser("dealing", help="how long a large round takes to pair and deal")
    deal.add_argument("--embedded", action="store_true", help="one process, on SQLite")
    deal.add_argument("--entrants", type=int, default=256)
    deal.add_argument("--rounds", type=int, default=3)
    score = parts.add_parser("scoring", help="how often the strongest of ten comes first")
    score.add_argument("--evenings", type=int, default=150)
    score.add_argument("--preset", choices=engine.PRESETS, default="short")
    options = parser.parse_args()
    if options.part == "dealing":
        dealing.measure(options.entrants, options.rounds, embedded=options.embedded)
    else:
        scoring.measure(options.evenings, options.preset)


if __name__ == "__main__":
    main()
