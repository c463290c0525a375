from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from django.db import models

from games.models.seat import Seat
from players.models import Player

_SEAT_COLUMNS = ("match_id", "player_id", "level", "place", "visibility", "finished_at")


class Rivalry(models.Model):
    """How a player has done against one opponent: in public matches, or in the others."""

    pk = models.CompositePrimaryKey("player", "opponent", "is_public")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    # A CPU's level, or a player's id as 32 digits.
    opponent = models.CharField(max_length=32)
    is_public = models.BooleanField()
    matches = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)
    last_played_at = models.DateTimeField()

    def add(self, other: "Rivalry") -> None:
        self.matches += other.matches
        self.wins += other.wins
        self.losses += other.losses
        self.last_played_at = max(self.last_played_at, other.last_played_at)


RIVALRY_FIGURES = ("matches", "wins", "losses", "last_played_at")


def rivalries_at(seats: list[Any]) -> Iterator[Rivalry]:
    """One finished match's worth. Of several CPUs at one level, the best placed counts."""
    places = {
        seat.level or seat.player_id.hex: seat.place
        for seat in sorted(seats, key=lambda seat: -seat.place)
    }
    for seat in seats:
        for opponent, place in places.items():
            if seat.player_id and opponent != seat.player_id.hex:
                yield Rivalry(
                    player_id=seat.player_id,
                    opponent=opponent,
                    is_public=seat.visibility == "public",
                    matches=1,
                    wins=int(seat.place < place),
                    losses=int(seat.place > place),
                    last_played_at=seat.finished_at,
                )


def rivalries_from(own_seats: models.QuerySet[Seat]) -> list[Rivalry]:
    """What these seats add up to for their players. Deleted accounts are on neither side."""
    own_seats = own_seats.filter(status="finished", in_stats=True)
    players = set(own_seats.values_list("player", flat=True))
    seats = own_seats.model.objects.filter(
        models.Q(kind="cpu") | models.Q(player__username__isnull=False),
        match__in=own_seats.values("match"),
    )
    rows = seats.order_by("match_id").values_list(*_SEAT_COLUMNS, named=True)
    return summed(
        rivalry
        for _, table in groupby(rows, lambda seat: seat.match_id)
        for rivalry in rivalries_at(list(table))
        if rivalry.player_id in players
    )


def summed(rivalries: Iterable[Rivalry]) -> list[Rivalry]:
    """One for each key."""
    found: dict[object, Rivalry] = {}
    for rivalry in rivalries:
        if (first := found.setdefault(rivalry.pk, rivalry)) is not rivalry:
            first.add(rivalry)
    return list(found.values())
