from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.history.services.audit import every_match_id, faults_in
from games.models import Match


class Command(BaseCommand):
    help = "Replay every match and report any that differs from its log. Exits 1 if one does."

    def handle(self, *args: Any, **options: Any) -> None:
        checked = differing = 0
        total = Match.objects.count()
        for match_id in tqdm(every_match_id(), total=total, unit="match", disable=None):
            checked += 1
            if faults := faults_in(match_id):
                differing += 1
                self.stdout.write(f"{match_id}: {'; '.join(faults)}")
        if differing:
            raise CommandError(f"{differing} of {checked} matches differ from their logs.")
        self.stdout.write(f"Checked {checked} matches: all agree with their logs.")
