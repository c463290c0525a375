"""Whom a player has met, and how it went."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Max, Q, QuerySet, Sum

from bergen_core.api.pagination import Key, Slice, slice_of
from games import cpu
from games.lobby.selectors.filters import has_seat
from games.models import Rivalry, Seat
from games.models.rivalry import rivalries_from
from players.models import Player


class Tally(NamedTuple):
    """The first three fields give the order, and the cursor."""

    matches: int
    last_played_at: datetime
    opponent: str
    wins: int
    losses: int

    def plus(self, rivalry: Rivalry) -> "Tally":
        return Tally(
            self.matches + rivalry.matches,
            max(self.last_played_at, rivalry.last_played_at),
            self.opponent,
            self.wins + rivalry.wins,
            self.losses + rivalry.losses,
        )


Rival = tuple[Player | cpu.Level, Tally]


def rivals_of(
    player: Player, viewer: Player | None, limit: int, cursor: Key | None = None
) -> Slice[Rival]:
    """Most played first, over the matches that `viewer` may list."""
    stored = Rivalry.objects.filter(player=player)
    shared: list[Tally] = []
    if viewer != player:
        stored = stored.filter(is_public=True)
        shared = _with_shared_matches(stored, player, viewer) if viewer else []
    others = _tallies(stored.exclude(opponent__in=[tally.opponent for tally in shared]))
    if cursor:
        matches, at, opponent = cursor
        is_earlier = Q(last__lt=at) | Q(last=at, opponent__lt=opponent)
        others = others.filter(Q(played__lt=matches) | (Q(played=matches) & is_earlier))
        shared = [tally for tally in shared if tally[:3] < cursor]
    tallies = sorted([*shared, *map(Tally._make, others[: limit + 1])], reverse=True)
    page = slice_of(tallies, limit, key=lambda tally: tally[:3])

    ids = [UUID(tally.opponent) for tally in page.rows if tally.opponent not in cpu.LEVELS]
    named: dict[str, Player | cpu.Level] = {level: level for level in cpu.LEVELS}
    named |= {one.pk.hex: one for one in Player.objects.filter(pk__in=ids, username__isnull=False)}
    rivals = [(named[tally.opponent], tally) for tally in page.rows if tally.opponent in named]
    return Slice(rivals, page.next_key)


def forget(player: Player) -> None:
    """Both sides of each of their rivalries."""
    met = Seat.objects.filter(match__in=Seat.objects.filter(player=player).values("match"))
    Rivalry.objects.filter(player__in=met.values("player"), opponent=player.pk.hex).delete()
    Rivalry.objects.filter(player=player).delete()


def _tallies(rivalries: QuerySet[Rivalry]) -> QuerySet[Any, Any]:
    grouped = rivalries.values("opponent").annotate(
        played=Sum("matches"), last=Max("last_played_at"), won=Sum("wins"), lost=Sum("losses")
    )
    in_order = grouped.order_by("-played", "-last", "-opponent")
    return in_order.values_list("played", "last", "opponent", "won", "lost")


def _with_shared_matches(public: QuerySet[Rivalry], player: Player, viewer: Player) -> list[Tally]:
    """The whole tally of each opponent at the tables, not public, at which the viewer sat too."""
    seats = Seat.objects.filter(~Q(visibility="public"), player=player)
    shared = rivalries_from(seats.filter(has_seat("match_id", player=viewer)))
    known = _tallies(public.filter(opponent__in=[rivalry.opponent for rivalry in shared]))
    tallies = {tally.opponent: tally for tally in map(Tally._make, known)}
    return [
        tallies.get(one.opponent, Tally(0, one.last_played_at, one.opponent, 0, 0)).plus(one)
        for one in shared
    ]
