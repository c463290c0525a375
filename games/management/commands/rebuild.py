from typing import Any

from django.core.management import BaseCommand
from tqdm import tqdm

from games.history.services.rebuilding import rebuild_match, rebuild_player
from games.history.services.site import rebuild_days
from games.models import Match
from games.study.services import review_queue
from players.models import Player


class Command(BaseCommand):
    help = (
        "Recompute all stats and restore all ratings from the match logs. Retries failed reviews."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        matches = list(Match.objects.filter(status="finished").values_list("pk", flat=True))
        for match_id in tqdm(matches, "matches", unit="match"):
            rebuild_match(match_id)
        players = list(Player.objects.values_list("pk", flat=True))
        for player_id in tqdm(players, "players", unit="player"):
            rebuild_player(player_id)
        rebuild_days()
        review_queue.revive_failed()
        self.stdout.write(f"Rebuilt {len(matches)} matches and {len(players)} players.")
