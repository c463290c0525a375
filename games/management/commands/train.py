from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import trange

from games.cpu.model import WEIGHTS
from games.cpu.training.trainer import ROUNDS, SEED, Trainer


class Command(BaseCommand):
    help = "Train the expert CPU by self-play. The defaults make the weights that ship."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rounds", type=int, default=ROUNDS, help="default: %(default)s")
        parser.add_argument("--seed", type=int, default=SEED, help="default: %(default)s")
        parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the package's own")

    def handle(self, *args: Any, rounds: int, seed: int, out: Path, **options: Any) -> None:
        if rounds < 1 or seed < 0:
            raise CommandError("--rounds must be at least 1, and --seed at least 0.")
        # Found now, and not after all the training.
        if out.is_dir() or not out.parent.is_dir():
            raise CommandError(f"--out must name a file in a folder that exists, not {out}.")
        trainer = Trainer(seed)
        for done in trange(rounds, unit="round"):
            trainer.play_round(done / rounds)
        trainer.model.save(out)
        self.stdout.write(f"Learned from {trainer.hands:,} hands and wrote {out}.")
