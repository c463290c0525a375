"""What tournaments do when an account is closed or exported."""

from typing import Any
from uuid import UUID

from django.dispatch import receiver

from games.models import Tournament
from games.models.match import UNFINISHED
from games.tournaments import selectors
from games.tournaments.schemas import ListedTournament
from games.tournaments.services import organising
from games.tournaments.services.changes import attend_to_each
from players.accounts.signals import account_closed, account_exported
from players.models import Player


@receiver(account_closed)
def leave_tournaments(player: Player, **_: Any) -> None:
    def leave(tournament_id: UUID) -> None:
        organising.go_on_without(player, tournament_id)

    theirs = Tournament.objects.filter(selectors.involving(player), status__in=UNFINISHED)
    attend_to_each(theirs.values_list("pk", flat=True), leave)


@receiver(account_closed)
def blank_words_of_the_banned(player: Player, banned: bool, **_: Any) -> None:
    """Once the account is erased, nothing else would keep its tournaments off the list."""

    def blank(tournament_id: UUID) -> None:
        organising.reword(tournament_id, name="(removed)", description="")

    if banned and player.username is None:
        organised = Tournament.objects.filter(organiser=player)
        attend_to_each(organised.values_list("pk", flat=True), blank)


@receiver(account_exported)
def export_tournaments(player: Player, **_: Any) -> dict[str, object]:
    is_theirs = selectors.involving(player) & selectors.visible_to(player)
    theirs = Tournament.objects.filter(is_theirs).select_related("organiser")
    overviews = selectors.overviews_of(list(theirs.order_by("created_at")), player)
    return {"tournaments": [ListedTournament.of(overview) for overview in overviews]}
