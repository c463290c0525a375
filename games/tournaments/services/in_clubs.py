"""What becomes of a club's unfinished tournaments as the club changes."""

from collections.abc import Callable
from uuid import UUID

from games.models import Club, Tournament
from games.models.match import UNFINISHED
from games.models.tournament import TournamentCancelReason
from games.tournaments.services import entering, organising
from games.tournaments.services.changes import attend_to_each, locked_tournament


def keep_to_members(club: Club) -> None:
    """Only members play in them, and only admins run them."""

    def keep_to_the_club(tournament_id: UUID) -> None:
        with locked_tournament(tournament_id) as tournament:
            entering.withdraw_those_gone(tournament)
            organising.keep_an_organiser(tournament)
            tournament.unrate_if_private()

    _attend_to_unfinished(club, keep_to_the_club)


def cancel_all(club: Club, reason: TournamentCancelReason) -> None:
    def cancel(tournament_id: UUID) -> None:
        organising.call_off(tournament_id, reason)

    _attend_to_unfinished(club, cancel)


def _attend_to_unfinished(club: Club, attend: Callable[[UUID], None]) -> None:
    unfinished = Tournament.objects.filter(club=club, status__in=UNFINISHED)
    attend_to_each(unfinished.values_list("pk", flat=True), attend)
