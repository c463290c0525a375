import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.records import InvalidRecord, checked_steps, read_record
from games.records.files import values_in


class Command(BaseCommand):
    help = "Check a record or an export offline: moves, result and shuffle. Exits 1 if one fails."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a record, or NDJSON with many; - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        values = enumerate(values_in(content), 1)
        verdicts = Counter(self._verify(number, value) for number, value in values)
        if not verdicts:
            raise CommandError(f"There is no record in {file}.")
        if verdicts["failed"]:
            raise CommandError(f"{verdicts['failed']} of {verdicts.total()} records failed.")
        unseeded = f" {verdicts['unseeded']} had no seed to check." if verdicts["unseeded"] else ""
        self.stdout.write(f"{verdicts.total()} of {verdicts.total()} records hold.{unseeded}")

    def _verify(self, number: int, value: object) -> str:
        name = f"record {number}"
        try:
            if isinstance(value, InvalidRecord):
                raise value
            record = read_record(value)
            name += f" ({record.id})" if record.id else ""
            checked_steps(record)
        except InvalidRecord as error:
            self.stdout.write(f"{name}: FAILED. {error}")
            return "failed"
        if record.fairness and record.fairness.seed:
            self.stdout.write(f"{name}: ok. Legal moves, the stated result, deals from the seed.")
            return "seeded"
        self.stdout.write(f"{name}: ok. Legal moves and the stated result, but no seed to check.")
        return "unseeded"
