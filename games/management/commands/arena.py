import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games import cpu, engine
from games.cpu import arena


class Command(BaseCommand):
    help = "Seat one player among copies of another and measure how often it wins, offline."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        who = f"{', '.join(cpu.LEVELS)}, or a bot's module:function"
        parser.add_argument("player", metavar="A", help=f"the player to measure: {who}")
        parser.add_argument("rival", metavar="B", help="the player in every other seat")
        parser.add_argument("--seats", type=int, choices=engine.SEAT_COUNTS, default=2)
        parser.add_argument("--preset", type=str.lower, choices=engine.PRESETS, default="standard")
        parser.add_argument("--matches", type=int, default=1000, help="default: %(default)s")
        parser.add_argument("--seed", type=int, default=0, help="the same seed, the same deals")
        parser.add_argument(
            "--earned", action="store_true", help="also review each match, and take out the luck"
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        contest = arena.Contest(*(options[field] for field in arena.Contest._fields))
        if contest.matches < 1:
            raise CommandError("--matches must be at least 1.")
        try:
            with tqdm(total=contest.matches, unit="match", leave=False) as progress:
                if options["earned"]:
                    result, earned = arena.run_reviewed(contest, progress.update)
                else:
                    result, earned = arena.run(contest, progress.update), None
        except arena.ArenaError as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("Stopped.", returncode=130) from None
        self.stdout.write((_as_json if options["json"] else _as_text)(contest, result, earned))


def _as_json(contest: arena.Contest, result: arena.Result, earned: arena.Earned | None) -> str:
    figures = ("wins", "win_rate", "interval", "choice_ms")
    report = contest._asdict() | {name: getattr(result, name) for name in figures}
    if earned:
        report |= {"earned": earned.mean, "earned_interval": earned.interval}
    return json.dumps(report)


def _as_text(contest: arena.Contest, result: arena.Result, earned: arena.Earned | None) -> str:
    low, high = result.interval
    text = (
        f"{contest.player} won {result.wins} of {result.matches} matches against {contest.rival} "
        f"({contest.seats} seats, {contest.preset} rules).\n"
        f"Win rate: {result.win_rate:.1%}, 95% interval {low:.1%} to {high:.1%}; "
        f"an equal player wins {1 / contest.seats:.1%}.\n"
        f"Time for a choice: {result.choice_ms:.3f} ms."
    )
    if earned:
        low, high = earned.interval
        text += (
            f"\nEarned: {earned.mean:.1%}, 95% interval {low:.1%} to {high:.1%}.\n"
            "That is the win rate with the luck taken out, as expert judges it. It cannot show "
            "play that is better than expert's, which it counts as mistakes: trust wins for that."
        )
    return text
