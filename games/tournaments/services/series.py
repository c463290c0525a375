"""A weekly tournament. The next is made in the change that starts this one, and so exactly once."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from bergen_core.times import now
from games.models import Entrant, Tournament
from games.tournaments import limits
from games.tournaments.services import telling

_WEEK = timedelta(weeks=1)
_CARRIED_OVER = (
    *("name", "description", "club", "format", "scoring", "preset", "options", "turn_seconds"),
    *("break_seconds", "visibility", "rated", "cpus", "bots", "repeat", "time_zone"),
)


def set_local_start(tournament: Tournament) -> None:
    zone, start = tournament.time_zone, tournament.starts_at
    local = start.astimezone(ZoneInfo(zone)).replace(tzinfo=None) if zone and start else None
    tournament.local_start = local.isoformat() if local else None


def store_new(tournament: Tournament, by_organiser: bool) -> None:
    tournament.next_round_at = tournament.starts_at
    tournament.save(force_insert=True)
    enter_cpus(tournament)
    telling.tell_club(tournament, by=tournament.organiser if by_organiser else None)


def enter_cpus(tournament: Tournament) -> None:
    Entrant.objects.bulk_create(
        Entrant(tournament=tournament, level=level) for level in tournament.cpus
    )


def make_next_if_due(tournament: Tournament) -> None:
    """The caller holds its lock, and saves it."""
    if not tournament.repeat or tournament.next_id:
        return
    had_too_few = tournament.cancel_reason == "too_few"
    weeks_missed = tournament.weeks_missed + 1 if had_too_few else 0
    goes_on = had_too_few or tournament.status in ("active", "finished")
    organiser, club = tournament.organiser, tournament.club
    if not goes_on or weeks_missed >= limits.MOST_WEEKS_MISSED or not organiser.is_active:
        return
    if club and club.deleted:
        return
    following = Tournament(
        organiser=organiser,
        rounds=tournament.rounds if tournament.has_chosen_rounds else None,
        has_chosen_rounds=tournament.has_chosen_rounds,
        weeks_missed=weeks_missed,
        **{name: getattr(tournament, name) for name in _CARRIED_OVER},
    )
    following.local_start, following.starts_at = _next_start(tournament)
    following.unrate_if_private()
    store_new(following, by_organiser=False)
    tournament.next = following


def _next_start(tournament: Tournament) -> tuple[str, datetime]:
    """Weeks that went by during an outage are left out."""
    assert tournament.local_start
    assert tournament.time_zone
    local, zone = datetime.fromisoformat(tournament.local_start), ZoneInfo(tournament.time_zone)
    while True:
        local += _WEEK
        if (start := local.replace(tzinfo=zone).astimezone(UTC)) > now():
            return local.isoformat(), start
