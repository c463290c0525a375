"""Lists of matches. A caller may list public matches and their own."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

from bergen_core.api.pagination import Key, Slice, falling
from games.lobby.selectors.filters import Filters, has_seat
from games.models import Match, Seat
from games.play.selectors.tables import Table, load_many
from players.models import Player


def listed_tables(
    viewer: Player | None, filters: Filters, limit: int, cursor: Key | None
) -> Slice[Table]:
    """One page, newest first."""
    keys: list[Key] = []
    for rows, match_field in _sources(viewer, filters):
        fields = (filters.time_field, match_field)
        found = falling(rows.filter(filters.condition(match_field)), fields, cursor)
        keys += found.values_list(*fields)[: limit + 1]
    keys.sort(reverse=True)
    tables = load_many([match_id for _, match_id in keys[:limit]])
    return Slice(tables, keys[limit - 1] if len(keys) > limit else None)


def _sources(viewer: Player | None, filters: Filters) -> Iterator[tuple[QuerySet[Any], str]]:
    """Sets of rows that share no match. Each has its own index, which their union would not."""
    if viewer and not filters.player and filters.imported is not False:
        yield Match.objects.filter(importer=viewer), "id"
    if filters.imported:
        return
    if filters.player:
        seats = Seat.objects.filter(player=filters.player)
        if viewer != filters.player:
            shared = has_seat("match_id", player=viewer) if viewer else Q()
            seats = seats.filter(Q(visibility="public") | shared)
        yield seats, "match_id"
        return
    yield Match.objects.filter(visibility="public"), "id"
    if viewer:
        yield Seat.objects.filter(player=viewer).exclude(visibility="public"), "match_id"
