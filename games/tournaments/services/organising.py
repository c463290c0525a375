"""What an organiser does, and what is done for one who is gone."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from bergen_core.api.problems import Problem
from bergen_core.times import now
from games.lobby.match_settings import Opponent
from games.models import Entrant, Tournament
from games.models.match import UNFINISHED
from games.tournaments import limits, selectors
from games.tournaments.services import dealing, rounds
from games.tournaments.services.changes import attend_to_each, locked_tournament
from players.accounts import services as accounts
from players.models import Player


def create(organiser: Player, **terms: Any) -> Tournament:
    """`terms` are the tournament's own fields."""
    with transaction.atomic():
        organiser = accounts.lock_active(organiser)
        _check_may_organise(organiser)
        tournament = Tournament(organiser=organiser, **terms)
        dealing.match_settings(tournament, Opponent("open")).check(organiser)
        tournament.next_round_at = tournament.starts_at
        tournament.save(force_insert=True)
        Entrant.objects.bulk_create(
            Entrant(tournament=tournament, level=level) for level in tournament.cpus
        )
    return tournament


def start(player: Player, tournament_id: UUID) -> None:
    """Make the first round due, and deal it. A repeated call does nothing."""
    with locked_tournament(tournament_id) as tournament:
        _require_organiser(tournament, player)
        tournament.require_unfinished()
        if tournament.status != "waiting":
            return
        tournament.next_round_at = now()
    rounds.deal_if_due(tournament_id, by=player)


def cancel(player: Player, tournament_id: UUID) -> None:
    _require_organiser(selectors.load(tournament_id), player)
    call_off(tournament_id, by=player)


def call_off(tournament_id: UUID, by: Player | None = None) -> None:
    """No further round is paired. People's matches play on, and are counted."""
    with locked_tournament(tournament_id, by) as tournament:
        if tournament.status != "cancelled":
            tournament.require_unfinished()
            _stop(tournament)


def remove_entrant(player: Player, tournament_id: UUID, entrant_id: UUID) -> None:
    with locked_tournament(tournament_id) as tournament:
        _require_organiser(tournament, player)
        tournament.require_unfinished()
        if not tournament.entrants.filter(pk=entrant_id).update(withdrawn=True):
            raise Problem("not_found", "No entrant has that id. Take one from the standings.")


def go_on_without(closed: Player, tournament_id: UUID) -> None:
    """For a closed account, which may have entered the tournament, organised it, or both."""
    with locked_tournament(tournament_id) as tournament:
        if tournament.is_over:
            return
        tournament.entrants.filter(player=closed).update(withdrawn=True)
        others = tournament.entrants.filter(player__isnull=False).exclude(player=closed)
        # Or CPUs would play on for nobody.
        if tournament.organiser_id == closed.pk and not others.exists():
            _stop(tournament)


def cancel_abandoned() -> None:
    """Those that wait for an organiser who cannot start them, or seems to have forgotten."""
    abandoned = Tournament.objects.filter(
        Q(organiser__is_active=False) | Q(created_at__lt=now() - limits.LONGEST_WAIT),
        status="waiting",
        next_round_at=None,
    )

    def cancel_if_abandoned(tournament_id: UUID) -> None:
        with locked_tournament(tournament_id) as tournament:
            if abandoned.filter(pk=tournament_id).exists():
                _stop(tournament)

    attend_to_each(abandoned.values_list("pk", flat=True), cancel_if_abandoned)


def _stop(tournament: Tournament) -> None:
    tournament.end("cancelled")
    # A round that is half dealt stays due, so that no round is left with some of its matches.
    if not selectors.upcoming_pairings(tournament).exists():
        tournament.next_round_at = None


def _require_organiser(tournament: Tournament, player: Player) -> None:
    if tournament.organiser_id != player.pk:
        raise Problem("not_organiser")


def _check_may_organise(player: Player) -> None:
    if player.guest:
        raise Problem("account_required", "Sign up with PATCH me/ to organise a tournament.")
    organised = Tournament.objects.filter(organiser=player, status__in=UNFINISHED)
    if settings.RATE_LIMITS and organised.count() >= limits.MOST_ORGANISED:
        raise Problem(
            "too_many_tournaments",
            f"You organise {limits.MOST_ORGANISED} unfinished tournaments. Cancel one first.",
        )
