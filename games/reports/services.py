from games.reports.selectors import evidence_on
from games.study.services import review_queue
from players.models import Player


def review_recent_matches(player: Player) -> None:
    """So that the evidence has their accuracy. They take turns with everyone else's reviews."""
    for result in evidence_on(player).results:
        review_queue.add(result.table.match, asker="operator")
