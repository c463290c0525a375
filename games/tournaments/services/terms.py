"""Making a tournament, and changing its terms."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem, invalid
from bergen_core.times import now
from games import engine
from games.lobby.match_settings import Opponent
from games.models import Club, Tournament
from games.models.match import UNFINISHED
from games.tournaments import limits
from games.tournaments.services import dealing, series, telling
from games.tournaments.services.changes import locked_tournament
from games.tournaments.services.organising import require_organiser
from players.accounts import services as accounts
from players.models import Player

_OPEN_AFTER_THE_START = {"name", "description", "repeat", "time_zone"}


def create(organiser: Player, **terms: Any) -> Tournament:
    """`terms` are the tournament's own fields."""
    usual = {"preset": "standard", "options": engine.Rules.of("standard", seats=2).options()}
    with transaction.atomic():
        organiser = accounts.lock_active(organiser)
        tournament = Tournament(organiser=organiser, **{"cpus": [], **usual, **terms})
        if tournament.club_id:
            tournament.club = Club.locked(tournament.club_id)
            tournament.club.require_admin(organiser)
        _check_may_organise(organiser)
        _check(tournament)
        tournament.has_chosen_rounds = tournament.rounds is not None
        series.set_local_start(tournament)
        series.store_new(tournament, by_organiser=True)
    return tournament


def change(player: Player, tournament_id: UUID, terms: dict[str, Any]) -> None:
    """A new `repeat` holds for the later weeks that have been made, too."""
    with transaction.atomic():
        following = _change_one(player, tournament_id, terms)
        while following and "repeat" in terms:
            following = _change_one(player, following, {"repeat": terms["repeat"]})


def _change_one(player: Player, tournament_id: UUID, terms: dict[str, Any]) -> UUID | None:
    with locked_tournament(tournament_id, player) as tournament:
        require_organiser(tournament, player)
        if tournament.club:
            tournament.club.require_admin(player)
        if terms.get("format") == "round_robin" != tournament.format:
            terms = {"rounds": None, **terms}
        changes = {name: new for name, new in terms.items() if new != getattr(tournament, name)}
        if changes:
            _apply(tournament, changes)
            telling.tell_entrants(tournament, "tournament_changed", player)
    return tournament.next_id


def _apply(tournament: Tournament, changes: dict[str, Any]) -> None:
    has_begun = tournament.status != "waiting" or tournament.pairings.exists()
    if has_begun and changes.keys() - _OPEN_AFTER_THE_START:
        detail = _("After the start, only the name, the description and `repeat` can be changed.")
        raise Problem("tournament_closed", detail)
    if "club_id" in changes:
        raise invalid("club", "not_applicable", _("A tournament stays with the club that it has."))
    for name, value in changes.items():
        setattr(tournament, name, value)
    if changes.keys() & {"starts_at", "time_zone"}:
        series.set_local_start(tournament)
    if has_begun:
        _check_repeat(tournament)
        if "repeat" in changes:
            series.make_next_if_due(tournament)
        return
    _check(tournament)
    tournament.has_chosen_rounds = tournament.rounds is not None
    if "starts_at" in changes:
        tournament.next_round_at = tournament.starts_at
    if not tournament.starts_at and tournament.created_at < now() - limits.LONGEST_WAIT:
        raise invalid("starts_at", "required", _("It has waited too long to go without a time."))
    if "cpus" in changes:
        tournament.entrants.filter(player=None).delete()
        series.enter_cpus(tournament)
    _check_suits_its_entrants(tournament)


def _check(tournament: Tournament) -> None:
    if tournament.format == "round_robin" and tournament.rounds:
        raise invalid("rounds", "not_applicable", _("A round robin's follow from its entrants."))
    _check_repeat(tournament)
    dealing.match_settings(tournament, Opponent("open")).check(tournament.organiser)


def _check_repeat(tournament: Tournament) -> None:
    for name in ("starts_at", "time_zone"):
        if tournament.repeat and not getattr(tournament, name):
            raise invalid(name, "required", _("A weekly tournament needs this."))


def _check_suits_its_entrants(tournament: Tournament) -> None:
    """Nobody is turned out by a change. The organiser can remove them first."""
    entrants = tournament.entrants.filter(withdrawn=False)
    if tournament.rated and entrants.filter(player__guest=True).exists():
        raise invalid("rated", "cannot_be_rated", _("A guest has entered, and cannot be rated."))
    if not tournament.bots and entrants.filter(player__bot=True).exists():
        raise invalid("bots", "conflicting", _("A bot has entered. Remove it first."))
    if entrants.count() > (most := limits.MOST_ENTRANTS[tournament.format]):
        raise invalid(
            "format",
            "conflicting",
            _("This format takes {most} entrants at most.").format(most=most),
        )


def _check_may_organise(player: Player) -> None:
    if player.guest:
        raise Problem("account_required", _("Sign up with PATCH me/ to organise a tournament."))
    organised = Tournament.objects.filter(organiser=player, status__in=UNFINISHED)
    if settings.RATE_LIMITS and organised.count() >= limits.MOST_ORGANISED:
        raise Problem(
            "too_many_tournaments",
            _("You organise {most} unfinished tournaments. Cancel one first.").format(
                most=limits.MOST_ORGANISED
            ),
        )
