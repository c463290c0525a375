"""The one way to change a tournament. It is locked before any player, and locks no match."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import OperationalError, transaction
from django.db.models import Q

from bergen_core.realtime.notices import Notice, announce
from games.models import Tournament
from games.tournaments import selectors
from players.models import News, NewsType, Player
from players.news import services as news

logger = logging.getLogger(__name__)


@contextmanager
def locked_tournament(tournament_id: UUID, by: Player | None = None) -> Iterator[Tournament]:
    """Saves it afterwards, and tells those who wait on it. `by` is whose doing the change is."""
    with transaction.atomic():
        Tournament.objects.filter(pk=tournament_id).select_for_update(no_key=True).exists()
        tournament = selectors.load(tournament_id)
        former_status = tournament.status
        yield tournament
        if tournament.status != former_status:
            _tell_of_status(tournament, by)
        tournament.version += 1
        tournament.save(force_update=True)
        notice = Notice([selectors.tournament_topics.topic(tournament_id)])
        transaction.on_commit(lambda: announce(notice))


def _tell_of_status(tournament: Tournament, by: Player | None) -> None:
    """To its organiser, and to the entrants who have not left."""
    type_: NewsType = "tournament_ended" if tournament.is_over else "tournament_started"
    entrants = tournament.entrants.filter(withdrawn=False)
    concerned = Q(pk__in=entrants.values("player")) | Q(pk=tournament.organiser_id)
    data = {"tournament_id": tournament.pk}
    news.tell(
        (News(player=player, type=type_, tournament_id=tournament.pk, by=by), data)
        for player in Player.objects.filter(concerned)
    )


def attend_to_each(tournament_ids: Iterable[UUID], attend: Callable[[UUID], None]) -> None:
    """A tournament that fails holds up no other. For the sweep, it stays due."""
    for tournament_id in tournament_ids:
        try:
            attend(tournament_id)
        except Exception as error:
            level = logging.WARNING if isinstance(error, OperationalError) else logging.ERROR
            fields = {"tournament_id": tournament_id, "step": attend.__name__}
            logger.log(level, "a tournament must wait", exc_info=error, extra={"fields": fields})
