from typing import Any

from django.core.management import BaseCommand

from games.lobby.services import restores


class Command(BaseCommand):
    help = (
        "Stop trusting the seeds in a restored database. The service does this by itself, unless "
        "it was stopped for the backup in the last day, or that is a snapshot of a whole disk."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        restores.replace_unused_seeds()
        count = restores.unrate_running_matches()
        self.stdout.write(f"Unused seeds are replaced. Running matches made unrated: {count}.")
