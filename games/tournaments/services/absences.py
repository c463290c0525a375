"""Entrants who are not there, and matches that nobody is left to care about."""

from datetime import datetime
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.models import Move, Pairing, Seat, Tournament
from games.play.selectors import work
from games.play.selectors.tables import Table
from games.play.services.changes import locked_change
from games.play.services.finish import cancel
from games.tournaments import standings
from games.tournaments.services import rounds
from games.tournaments.services.changes import attend_to_each, locked_tournament
from players.models import Presence, Subscription


def note_absences(tournament: Tournament, table: Table) -> None:
    """Of a match that has just been counted. Only letting the clock run out withdraws anyone."""
    match = table.match
    is_timeout = any(seat.forfeit == "timeout" for seat in table.seats)
    for seat in table.seats:
        if not seat.player_id or _has_moved(seat):
            continue
        entrant = tournament.entrants.filter(player=seat.player_id)
        is_no_show = is_timeout and (seat.forfeit or not _was_waiting(seat, match.created_at))
        if seat.forfeit or is_no_show:
            entrant.update(absences=F("absences") + 1)
        if is_no_show:
            # Unless they have turned up since, and asked to play on.
            entrant.filter(joined_at__lte=match.finished_at).update(withdrawn=True)


def write_off_deserted_matches() -> None:
    """No round waits for two who are both withdrawn.

    Their match plays on outside the count, since cancelling it would be a way out of a rated loss.
    """
    attend_to_each(_deserted().values_list("tournament", flat=True).distinct(), _write_off)


def stop_pointless_matches() -> None:
    """Those between two CPUs, once their tournament is cancelled or has written them off."""
    unwanted = Pairing.objects.filter(
        Q(tournament__status="cancelled") | Q(scores__isnull=False),
        match__in=work.spare_turns(),
        # A person would have had seat 0.
        first__player=None,
    )

    def stop_matches(tournament_id: UUID) -> None:
        for match_id in unwanted.filter(tournament=tournament_id).values_list("match", flat=True):
            with locked_change(match_id) as change:
                if not change.match.is_over:
                    cancel(change, "house", "withdrawn")

    attend_to_each(unwanted.values_list("tournament", flat=True).distinct(), stop_matches)


def _has_moved(seat: Seat) -> bool:
    own = Move.objects.filter(match=seat.match_id, seat=seat.number, actor="person")
    return own.filter(kind="move").exists()


def _was_waiting(winner: Seat, since: datetime) -> bool:
    """For a turn that never came. One who has a subscription was waiting to be told of it."""
    signs_of_life = (Presence.objects.filter(seen_at__gt=since), Subscription.objects.all())
    return any(signs.filter(player=winner.player_id).exists() for signs in signs_of_life)


def _deserted() -> QuerySet[Pairing]:
    """Those that are all that their round still waits for."""
    is_deserted = Q(first__withdrawn=True, second__withdrawn=True, match__status="active")
    uncounted = Pairing.objects.filter(scores=None)
    awaited = uncounted.filter(tournament=OuterRef("tournament")).exclude(is_deserted)
    return uncounted.filter(is_deserted, ~Exists(awaited), tournament__status="active")


def _write_off(tournament_id: UUID) -> None:
    with locked_tournament(tournament_id) as tournament:
        for pairing in _deserted().filter(tournament=tournament):
            pairing.scores = [list(standings.DESERTED)] * 2
            pairing.save(update_fields=["scores"])
            people = Seat.objects.filter(match=pairing.match_id, kind="human")
            idle = [seat.player_id for seat in people if not _has_moved(seat)]
            tournament.entrants.filter(player__in=idle).update(absences=F("absences") + 1)
        rounds.end_if_counted(tournament)
