"""The filters that lists, exports and stats share."""

from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from games.models import Seat
from games.models.club import clubs_of
from players.models import Player

FINISHED = frozenset({"finished"})


@dataclass(frozen=True)
class Filters:
    statuses: frozenset[str] | None = None
    player: Player | None = None
    # A player, or a CPU level.
    opponent: Player | str | None = None
    pool: str | None = None
    rated: bool | None = None
    preset: str | None = None
    seats: int | None = None
    since: datetime | None = None
    until: datetime | None = None
    open: bool | None = None
    # Who asks for open tables, since those of quick matches and clubs are not open to all.
    joiner: Player | None = None
    imported: bool | None = None
    tournament: UUID | None = None
    club: UUID | None = None
    # Such as when an id was given that no account has.
    matches_nothing: bool = False

    @property
    def time_field(self) -> str:
        return "finished_at" if self.statuses == FINISHED else "created_at"

    def finished(self) -> "Filters":
        """These, for a route that knows only finished matches."""
        has_none = self.statuses is not None and "finished" not in self.statuses
        return replace(self, statuses=FINISHED, matches_nothing=self.matches_nothing or has_none)

    def condition(self, match_field: str) -> Q:
        """All but `player` and `imported`, for matches or for their seats."""
        if self.matches_nothing:
            return Q(pk__in=[])
        columns = {
            "status__in": self.statuses,
            "pool": self.pool,
            "pool__isnull": None if self.rated is None else not self.rated,
            "preset": self.preset,
            "tournament" if match_field == "id" else "match__tournament": self.tournament,
            "club_id": self.club,
            "seat_count": self.seats,
            f"{self.time_field}__gte": self.since,
            f"{self.time_field}__lte": self.until,
        }
        condition = Q(**{name: value for name, value in columns.items() if value is not None})
        if isinstance(self.opponent, str):
            condition &= has_seat(match_field, level=self.opponent)
        elif self.opponent:
            is_self = self.opponent == self.player
            condition &= Q(pk__in=[]) if is_self else has_seat(match_field, player=self.opponent)
        if self.open is not None:
            is_open = Q(status="waiting") & has_seat(match_field, kind="open")
            if self.joiner:
                other_kind = {"match__quick": True, "player__bot": not self.joiner.bot}
                is_open &= ~has_seat(match_field, **other_kind)
                is_open &= Q(club_id=None) | Q(club_id__in=clubs_of(self.joiner))
            condition &= is_open if self.open else ~is_open
        return condition


def has_seat(match_field: str, **lookups: object) -> Q:
    return Q(Exists(Seat.objects.filter(match=OuterRef(match_field), **lookups)))
