"""The one way to change a tournament. It is locked before any player, and locks no match."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import OperationalError, transaction

from bergen_core.realtime.notices import Notice, announce
from games.models import Tournament
from games.tournaments import selectors
from games.tournaments.services import series, telling
from players.models import NewsType, Player

logger = logging.getLogger(__name__)


@contextmanager
def locked_tournament(tournament_id: UUID, by: Player | None = None) -> Iterator[Tournament]:
    """Saves it afterwards, and tells those who wait on it.

    `by` is whose doing the change is, who must be able to see the tournament.
    """
    with transaction.atomic():
        Tournament.objects.filter(pk=tournament_id).select_for_update(no_key=True).exists()
        tournament = selectors.load_for(by, tournament_id) if by else selectors.load(tournament_id)
        former_status = tournament.status
        yield tournament
        if tournament.status != former_status:
            type_: NewsType = "tournament_ended" if tournament.is_over else "tournament_started"
            telling.tell_entrants(tournament, type_, by)
            series.make_next_if_due(tournament)
        tournament.version += 1
        tournament.save(force_update=True)
        notice = Notice([selectors.tournament_topics.topic(tournament_id)])
        transaction.on_commit(lambda: announce(notice))


def attend_to_each(tournament_ids: Iterable[UUID], attend: Callable[[UUID], None]) -> None:
    """A tournament that fails holds up no other. For the sweep, it stays due."""
    for tournament_id in tournament_ids:
        try:
            attend(tournament_id)
        except Exception as error:
            level = logging.WARNING if isinstance(error, OperationalError) else logging.ERROR
            fields = {"tournament_id": tournament_id, "step": attend.__name__}
            logger.log(level, "a tournament must wait", exc_info=error, extra={"fields": fields})
