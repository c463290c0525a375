"""Making remarks, and finding those that reach a player."""

from collections.abc import Hashable, Iterable
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Max, OuterRef, QuerySet

from bergen_core.db.batches import delete_in_batches
from bergen_core.realtime.notices import Notice, announce
from bergen_core.realtime.topics import TopicKind
from bergen_core.times import now
from games.lobby.selectors.filters import has_seat
from games.models import Remark
from games.models.remark import Phrase
from games.play.selectors.tables import Table
from players.accounts import services as accounts
from players.models import Block, Player

REMARK_LIFE = timedelta(days=30)
# Longer than any wait, so that none can come and go unseen during one.
LATELY = timedelta(minutes=2)


def _versions(player_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    recent = Remark.objects.filter(at__gt=now() - LATELY, match__seats__player__in=player_ids)
    rows = recent.values_list("match__seats__player").annotate(Count("pk"), Max("at"))
    return [(player_id, tuple(version)) for player_id, *version in rows]


# By the player who hears them.
remarks_topics = TopicKind("remarks", _versions)


def make(player: Player, table: Table, phrase: Phrase) -> UUID:
    seat = table.require_seat(player)
    with transaction.atomic():
        accounts.lock_active(player)
        made = Remark.objects.create(
            match=table.match, player=player, seat=seat.number, phrase=phrase
        )
        notice = Notice([remarks_topics.topic(person.pk) for person in table.people])
        transaction.on_commit(partial(announce, notice))
    return made.pk


def heard_by(player: Player) -> QuerySet[Remark]:
    """Their own too. One whose maker has left the table is not taken for the next sitter's."""
    return Remark.objects.filter(
        has_seat("match_id", player=player, kind="human"),
        has_seat("match_id", player=OuterRef("player"), number=OuterRef("seat")),
    ).exclude(player__in=Block.objects.filter(blocker=player).values("blocked"))


def clean_up() -> None:
    delete_in_batches(Remark.objects.filter(at__lt=now() - REMARK_LIFE))
