from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.models import Match
from games.selectors.audit import every_history, faults_in


class Command(BaseCommand):
    help = "Replay every match and report any that differs from its log. Exits 1 if one does."

    def handle(self, *args: Any, **options: Any) -> None:
        checked = differing = 0
        for history in tqdm(
            every_history(), total=Match.objects.count(), unit="match", disable=None
        ):
            checked += 1
            if faults := faults_in(history):
                differing += 1
                self.stdout.write(f"{history.table.match.pk}: {'; '.join(faults)}")
        if differing:
            raise CommandError(f"{differing} of {checked} matches differ from their logs.")
        self.stdout.write(f"Checked {checked} matches: all agree with their logs.")
