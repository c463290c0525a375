from typing import NamedTuple

from games.history.selectors.logs import History, histories
from games.models import Match
from games.play.selectors.tables import load_many


class FeedPage(NamedTuple):
    histories: list[History]
    last_position: int
    has_more: bool


def feed_after(after: int, limit: int) -> FeedPage:
    later = Match.objects.filter(feed_position__gt=after).order_by("feed_position")
    found = list(later.values_list("pk", "feed_position")[: limit + 1])
    positions = dict(found[:limit])
    last = max(filter(None, positions.values()), default=after)
    return FeedPage(histories(load_many(list(positions))), last, len(found) > limit)
