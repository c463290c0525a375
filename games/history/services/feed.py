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
from games.history.services.logs import within
from games.lobby.selectors.filters import Filters, has_seat
from games.models import Match
from games.play.selectors.tables import Table, load_many


def _extend_feed() -> bool:
    """Place a page of the oldest results that have no place, and tell whether more may be left."""
    unplaced = Match.objects.filter(visibility="public", status="finished", feed_position=None)
    if not unplaced.exists():
        return False
    with transaction.atomic():
        lock_name("feed")
        batch = list(unplaced.order_by("finished_at", "id").only("id")[: MAX_LIMIT + 1])
        # By the clock, so that after a restore they still come after every cursor that was given.
        first = max(_last_position() + 1, round(now().timestamp() * 1_000_000))
        for position, match in enumerate(batch, first):
            match.feed_position = position
        Match.objects.bulk_update(batch, ["feed_position"])
    return len(batch) > MAX_LIMIT


def _last_position() -> int:
    placed = Match.objects.filter(feed_position__isnull=False)
    return int(placed.aggregate(last=Max("feed_position", default=0))["last"])


# What a page costs goes by this. A hundred standard matches have fewer.
MOST_PAGE_EVENTS = 15_000


class FeedPage(NamedTuple):
    tables: list[Table]
    last_position: int
    has_more: bool


def feed_after(after: int, limit: int, filters: Filters) -> FeedPage:
    has_unplaced = _extend_feed()
    end = max(after, _last_position())
    later = Match.objects.filter(
        filters.finished().condition("id"), feed_position__gt=after, feed_position__lte=end
    )
    if filters.player:
        later = later.filter(has_seat("id", player=filters.player))
    if filters.imported:
        later = later.none()
    found = list(later.order_by("feed_position").only("version", "feed_position")[: limit + 1])
    page = within(MOST_PAGE_EVENTS, found[:limit])
    tables = load_many([match.pk for match in page])
    if len(found) > len(page):
        return FeedPage(tables, page[-1].feed_position or 0, has_more=True)
    # Past what the filters left out, so that nobody has to search that again.
    return FeedPage(tables, end, has_unplaced)
