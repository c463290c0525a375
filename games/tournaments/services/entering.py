"""Entering a tournament, and withdrawing from it."""

from uuid import UUID

from django.conf import settings
from django.db.models import Max, Q
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.times import now
from games.models import Entrant, Seat, Tournament
from games.models.match import UNFINISHED
from games.models.seat import IS_UNFINISHED
from games.tournaments import limits, selectors
from games.tournaments.services.changes import locked_tournament
from players.accounts import services as accounts
from players.blocks.services import is_blocked
from players.models import Player


def join(player: Player, tournament_id: UUID, *, auto_draw: bool) -> None:
    """For someone who is already playing, this only sets `auto_draw` for the rounds to come."""
    with locked_tournament(tournament_id, player) as tournament:
        tournament.require_unfinished()
        player = accounts.lock_active(player)
        if not tournament.entrants.filter(player=player, withdrawn=False).exists():
            _check_is_welcome(tournament, player)
            _check_is_in_time(tournament)
            _check_has_room(tournament, player)
        entry = {"auto_draw": auto_draw, "joined_at": now(), "withdrawn": False}
        tournament.entrants.update_or_create(player=player, defaults=entry)


def leave(player: Player, tournament_id: UUID) -> None:
    """A match that has been dealt is still theirs to play or to resign."""
    with locked_tournament(tournament_id, player) as tournament:
        if not tournament.is_over:
            tournament.entrants.filter(player=player).update(withdrawn=True)


def withdraw_those_gone(tournament: Tournament) -> None:
    """Stored, so that lifting a ban puts nobody back into rounds that went on without them."""
    is_gone = Q(player__is_active=False)
    if club := tournament.club:
        is_gone |= ~Q(player__in=club.members.values("player"))
    gone = tournament.entrants.filter(is_gone, player__isnull=False, withdrawn=False)
    if not tournament.has_rounds_to_come:
        # Whoever has played their last round out has missed nothing.
        last_round = Seat.objects.filter(
            match__tournament=tournament, match__tournament_round=tournament.round
        )
        cut_short = last_round.filter(IS_UNFINISHED | Q(forfeit__isnull=False))
        gone = gone.filter(player__in=cut_short.values("player"))
    gone.update(withdrawn=True)


def forget_unpaired_leavers(tournament: Tournament) -> None:
    """Those who left without ever being paired need no place in the standings."""
    tournament.entrants.filter(selectors.IS_WITHDRAWN, ~selectors.WAS_PAIRED).delete()


def _check_is_welcome(tournament: Tournament, player: Player) -> None:
    if tournament.club:
        tournament.club.require_member(player)
    if is_blocked(player, by=[tournament.organiser]):
        raise Problem("blocked", _("This tournament's organiser has blocked you."))
    if player.guest and tournament.rated:
        detail = _("This tournament is rated. Sign up with PATCH me/ to enter it.")
        raise Problem("account_required", detail)
    if player.bot and not tournament.bots:
        raise Problem("tournament_closed", _("This tournament is closed to bots."))


def _check_is_in_time(tournament: Tournament) -> None:
    paired = tournament.pairings.aggregate(rounds=Max("round"))["rounds"]
    if paired and tournament.format == "round_robin":
        raise Problem(
            "tournament_closed", _("A round robin cannot be entered once it has started.")
        )
    if paired and paired == tournament.rounds:
        raise Problem("tournament_closed", _("The last round has been paired."))


def _check_has_room(tournament: Tournament, player: Player) -> None:
    others = tournament.entrants.exclude(player=player)
    most = limits.MOST_ENTRANTS[tournament.format]
    if others.count() >= most:
        forget_unpaired_leavers(tournament)
        if others.count() >= most:
            raise Problem(
                "tournament_closed",
                _("This tournament is full, with {most} entrants.").format(most=most),
            )
    entered = Entrant.objects.filter(
        player=player, withdrawn=False, tournament__status__in=UNFINISHED
    )
    if settings.RATE_LIMITS and entered.count() >= limits.MOST_ENTERED:
        raise Problem(
            "too_many_tournaments",
            _("You have entered {most} unfinished tournaments. Leave one first.").format(
                most=limits.MOST_ENTERED
            ),
        )
