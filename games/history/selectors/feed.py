from typing import NamedTuple

from games.history.selectors.logs import Recorded, records_of, within
from games.models import Match
from games.play.selectors.tables import load_many

# What a page costs goes by this. A hundred standard matches have fewer.
MOST_PAGE_EVENTS = 15_000


class FeedPage(NamedTuple):
    records: list[Recorded]
    last_position: int
    has_more: bool


def feed_after(after: int, limit: int) -> FeedPage:
    later = Match.objects.filter(feed_position__gt=after).order_by("feed_position")
    found = list(later.only("version", "feed_position")[: limit + 1])
    page = within(MOST_PAGE_EVENTS, found[:limit])
    last = max((match.feed_position or 0 for match in page), default=after)
    tables = load_many([match.pk for match in page])
    return FeedPage(records_of(tables), last, len(found) > len(page))
