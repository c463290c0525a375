"""What an organiser does, and what is done for one who is gone."""

from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from bergen_core.times import now
from games.models import Tournament
from games.models.tournament import TournamentCancelReason
from games.tournaments import limits, selectors
from games.tournaments.services import entering, rounds
from games.tournaments.services.changes import attend_to_each, locked_tournament
from players.models import Player


def start(player: Player, tournament_id: UUID) -> None:
    """Make the first round due, and deal it. A repeated call does nothing."""
    with locked_tournament(tournament_id, player) as tournament:
        require_organiser(tournament, player)
        tournament.require_unfinished()
        if tournament.status != "waiting":
            return
        if tournament.repeat:
            # This makes the next week's.
            rates.spend([(limits.NEW_TOURNAMENTS, str(player.pk))])
        tournament.next_round_at = now()
    rounds.deal_if_due(tournament_id, by=player)


def cancel(player: Player, tournament_id: UUID) -> None:
    require_organiser(selectors.load_for(player, tournament_id), player)
    call_off(tournament_id, "organiser", by=player)


def call_off(tournament_id: UUID, reason: TournamentCancelReason, by: Player | None = None) -> None:
    """No further round is paired. People's matches play on, and are counted."""
    with locked_tournament(tournament_id, by) as tournament:
        if tournament.status != "cancelled":
            tournament.require_unfinished()
            _stop(tournament, reason)


def remove_entrant(player: Player, tournament_id: UUID, entrant_id: UUID) -> None:
    with locked_tournament(tournament_id, player) as tournament:
        require_organiser(tournament, player)
        tournament.require_unfinished()
        if not tournament.entrants.filter(pk=entrant_id).update(withdrawn=True):
            raise Problem("not_found", _("No entrant has that id. Take one from the standings."))


def go_on_without(closed: Player, tournament_id: UUID) -> None:
    """For a closed account, which may have entered the tournament, organised it, or both."""
    with locked_tournament(tournament_id) as tournament:
        if tournament.is_over:
            return
        entering.withdraw_those_gone(tournament)
        keep_an_organiser(tournament)
        others = tournament.entrants.filter(player__isnull=False).exclude(player=closed)
        # With no others, CPUs would play on for nobody.
        is_deserted = tournament.organiser_id == closed.pk and not others.exists()
        if is_deserted or _is_unwanted(tournament):
            _stop(tournament, "account_closed")


def reword(tournament_id: UUID, name: str, description: str) -> None:
    """By an operator, at any time."""
    with locked_tournament(tournament_id) as tournament:
        tournament.name, tournament.description = name, description


def keep_an_organiser(tournament: Tournament) -> None:
    """A club's passes to its senior admin when its organiser is no longer one."""
    club = tournament.club
    if club and club.role_of(tournament.organiser) != "admin" and not _is_unwanted(tournament):
        tournament.organiser = club.senior_admin() or tournament.organiser


def _is_unwanted(tournament: Tournament) -> bool:
    return tournament.status == "waiting" and tournament.organiser.is_banned


def cancel_abandoned() -> None:
    """Those that wait for an organiser who cannot start them, or seems to have forgotten."""
    is_forsaken = Q(organiser__is_active=False) | Q(created_at__lt=now() - limits.LONGEST_WAIT)
    abandoned = Tournament.objects.filter(
        (is_forsaken & Q(next_round_at=None)) | selectors.BY_BANNED, status="waiting"
    )

    def cancel_if_abandoned(tournament_id: UUID) -> None:
        with locked_tournament(tournament_id) as tournament:
            if abandoned.filter(pk=tournament_id).exists():
                _stop(
                    tournament, "organiser" if tournament.organiser.is_active else "account_closed"
                )

    attend_to_each(abandoned.values_list("pk", flat=True), cancel_if_abandoned)


def _stop(tournament: Tournament, reason: TournamentCancelReason) -> None:
    tournament.cancel(reason)
    # A round that is half dealt stays due, so that no round is left with some of its matches.
    if not selectors.upcoming_pairings(tournament).exists():
        tournament.next_round_at = None


def require_organiser(tournament: Tournament, player: Player) -> None:
    if tournament.organiser_id != player.pk:
        raise Problem("not_organiser")
