"""What tournaments do when an account is closed or exported."""

from typing import Any

from django.dispatch import receiver

from bergen_core.realtime.notices import Notice, announce
from games.models import Tournament
from games.models.match import UNFINISHED
from games.tournaments import selectors
from games.tournaments.schemas import ListedTournament
from players.accounts.signals import account_closed, account_exported
from players.models import Player


@receiver(account_closed)
def wake_watchers(player: Player, **_: Any) -> None:
    """Nothing is written: a closed account counts as withdrawn wherever it is read."""
    theirs = Tournament.objects.filter(selectors.involving(player), status__in=UNFINISHED)
    keys = theirs.values_list("pk", flat=True)
    announce(Notice([selectors.tournament_topics.topic(key) for key in keys]))


@receiver(account_exported)
def export_tournaments(player: Player, **_: Any) -> dict[str, object]:
    theirs = Tournament.objects.filter(selectors.involving(player)).select_related("organiser")
    overviews = selectors.overviews_of(list(theirs.order_by("created_at")), player)
    return {"tournaments": [ListedTournament.of(overview) for overview in overviews]}
