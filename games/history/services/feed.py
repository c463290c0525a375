"""Giving public results their places in the feed.

No time or sequence that is written with a finish can order the feed: a finish that commits late
would fall behind a cursor that has passed it. So places are given afterwards, to what has
committed, by one transaction at a time.
"""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Max

from bergen_core.api.pagination import MAX_LIMIT
from bergen_core.db.locks import lock_name
from bergen_core.times import now
from games.history.services.logs import Recorded, records_of, within
from games.models import Match
from games.play.selectors.tables import load_many


def extend_feed() -> None:
    """Place the oldest results that have no place: enough for a page, and to tell of the next."""
    unplaced = Match.objects.filter(visibility="public", status="finished", feed_position=None)
    if not unplaced.exists():
        return
    with transaction.atomic():
        lock_name("feed")
        placed = Match.objects.filter(feed_position__isnull=False)
        last = placed.aggregate(last=Max("feed_position", default=0))["last"]
        batch = list(unplaced.order_by("finished_at", "id").only("id")[: MAX_LIMIT + 1])
        # By the clock, so that after a restore they still come after every cursor that was given.
        first = max(last + 1, round(now().timestamp() * 1_000_000))
        for position, match in enumerate(batch, first):
            match.feed_position = position
        Match.objects.bulk_update(batch, ["feed_position"])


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
