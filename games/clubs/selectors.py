"""Finding clubs, and adding up their matches. No standing is stored, so none can be stale."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Count, Exists, OuterRef, Q, Sum

from bergen_core.api.pagination import Key, Slice, newest_first
from games.models import Club, Membership, Seat
from games.models.club import clubs_of, present_members
from players import names
from players.models import Player

# By hand, since the ORM would join before it adds up, and so once for every seat.
_WITH_NAMES = """SELECT CAST(id AS text), username, played, won, judged, CAST(earnings AS bigint)
    FROM ({}) AS sums JOIN players_player ON id = sums.player WHERE username IS NOT NULL"""


def load_inside(viewer: Player | None, club_id: UUID) -> Club:
    """For what only members see of a closed club."""
    club = Club.load(club_id)
    if not club.open:
        club.require_member(viewer)
    return club


def listed(
    viewer: Player | None,
    limit: int,
    cursor: Key | None = None,
    q: str = "",
    mine: bool | None = None,
) -> Slice[Club]:
    is_theirs = Q(pk__in=clubs_of(viewer))
    clubs = Club.objects.filter(
        Q(open=True) | is_theirs,
        # Not one whose members have all been banned.
        Exists(present_members().filter(club=OuterRef("pk"))),
        deleted=False,
        folded_name__contains=names.fold(q),
    )
    if mine is not None:
        clubs = clubs.filter(is_theirs if mine else ~is_theirs)
    return newest_first(clubs, ("created_at", "id"), limit, cursor)


def members_of(club: Club, limit: int, cursor: Key | None, removed: bool) -> Slice[Membership]:
    found = Membership.objects.filter(club=club, removed=True) if removed else club.members
    return newest_first(found.select_related("player"), ("joined_at", "player_id"), limit, cursor)


class Tally(NamedTuple):
    player_id: UUID
    username: str
    matches: int
    wins: int
    judged_matches: int
    earned_sum: int


def tallies_of(club: Club, since: datetime | None, until: datetime | None) -> list[Tally]:
    """Of everyone who has finished one of its matches then, and still has an account."""
    seats = Seat.objects.filter(club_id=club.pk, in_stats=True)
    if since:
        seats = seats.filter(finished_at__gte=since)
    if until:
        seats = seats.filter(finished_at__lte=until)
    sums = seats.values("player").annotate(
        played=Count("*"), won=Sum("wins"), judged=Sum("judged_matches"), earnings=Sum("earned_sum")
    )
    inner, values = sums.query.sql_with_params()
    with connection.cursor() as cursor:
        cursor.execute(_WITH_NAMES.format(inner), values)
        return [Tally(UUID(key), name, *figures) for key, name, *figures in cursor.fetchall()]
