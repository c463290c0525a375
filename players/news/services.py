"""Storing news with its change, and reading it in an order that misses nothing.

An id that is given inside a change cannot order news: one that commits late would fall behind a
reader who has passed it. So, as in the feed, items are numbered afterwards, by whoever reads first.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from datetime import timedelta
from functools import partial

from django.db import connection, transaction
from django.db.models import Max, Min, QuerySet, Sum

from bergen_core.db.batches import delete_in_batches
from bergen_core.db.locks import lock_name
from bergen_core.realtime.notices import Notice, announce
from bergen_core.realtime.topics import TopicKind
from bergen_core.times import now
from players.models import News, Player, Subscription
from players.notifications import outbox

NEWS_LIFE = timedelta(days=90)
# Far longer than any wait, so that nothing can come and go unseen during one.
_LATELY = timedelta(minutes=5)
# By hand, since the ORM builds a clause for each row, and a bot may have left months unread.
_NUMBER_SOME = """UPDATE players_news SET number = %s + place FROM (
    SELECT id, row_number() OVER (ORDER BY id) AS place FROM players_news
    WHERE player_id = %s AND number IS NULL ORDER BY id LIMIT 5000
) AS next WHERE players_news.id = next.id"""


def _versions(player_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    """A sum, since the highest key would not show an item that committed late."""
    recent = News.objects.filter(player__in=player_ids, at__gt=now() - _LATELY)
    return recent.values_list("player").annotate(Sum("pk"))


news_topics = TopicKind("news", _versions)


def tell(told: Iterable[tuple[News, Mapping[str, object]]]) -> None:
    """Store each item, and send it with its data to the player's subscriptions that want it."""
    # A deleted account's seat may stay at a table that plays on.
    told = [(item, data) for item, data in told if item.player.username]
    if not told:
        return
    for item, _ in told:
        item.read = item.by_id == item.player_id
    News.objects.bulk_create(item for item, _ in told)
    player_ids = {item.player_id for item, _ in told}
    subscriptions = defaultdict(list)
    for subscription in Subscription.objects.filter(player__in=player_ids):
        subscriptions[subscription.player_id].append(subscription)
    outbox.add(
        outbox.notification_for(subscription, item.type, subject, item.at, data)
        for item, data in told
        if (subject := item.match_id or item.tournament_id)
        for subscription in subscriptions[item.player_id]
        if item.type in subscription.types
    )
    transaction.on_commit(partial(announce, Notice([*map(news_topics.topic, player_ids)])))


def news_of(player: Player) -> QuerySet[News]:
    """All that has committed so far, each item with its number."""
    while player.news.filter(number=None).exists():
        with transaction.atomic(), connection.cursor() as cursor:
            lock_name(f"news:{player.pk}")
            last = player.news.aggregate(last=Max("number", default=0))["last"]
            # By the clock, so that after a restore they still come after every id that was given.
            before = max(last, round(now().timestamp() * 1_000_000))
            key = Player._meta.pk.get_db_prep_value(player.pk, connection)
            cursor.execute(_NUMBER_SOME, [before, key])
    return player.news.filter(number__isnull=False).select_related("by")


def mark_read(player: Player, up_to: int) -> None:
    if player.news.filter(read=False, number__lte=up_to).update(read=True):
        transaction.on_commit(partial(announce, Notice([news_topics.topic(player.pk)])))


def oldest_unread(player: Player) -> int | None:
    """Its key. Reading goes from the oldest up, so this tells whether any has been read."""
    oldest: int | None = player.news.filter(read=False).aggregate(key=Min("pk"))["key"]
    return oldest


def erase(player: Player) -> None:
    player.news.all().delete()
    News.objects.filter(by=player).update(by=None)


def clean_up() -> None:
    delete_in_batches(News.objects.filter(at__lt=now() - NEWS_LIFE))
