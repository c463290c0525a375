"""Lists of matches. A caller may list public matches, their own and their clubs'."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Q, QuerySet

from bergen_core.api.pagination import Key, Slice, falling
from games.lobby.selectors.filters import Filters, has_seat
from games.models import Match, Seat
from games.models.club import clubs_of, is_member
from games.models.match import UNFINISHED
from games.play.selectors.tables import Table, load_many
from games.play.viewers import Viewer


def listed_tables(viewer: Viewer, filters: Filters, limit: int, cursor: Key | None) -> Slice[Table]:
    """One page, newest first."""
    keys: list[Key] = []
    for rows, match_field in _sources(viewer, filters):
        fields = (filters.time_field, match_field)
        found = falling(rows.filter(filters.condition(match_field)), fields, cursor)
        keys += found.values_list(*fields)[: limit + 1]
    keys.sort(reverse=True)
    tables = load_many([match_id for _, match_id in keys[:limit]])
    return Slice(tables, keys[limit - 1] if len(keys) > limit else None)


def _sources(viewer: Viewer, filters: Filters) -> Iterator[tuple[QuerySet[Any], str]]:
    """Sets of rows that share no match. Each has its own index, which their union would not."""
    player = viewer.player
    # Which of the matches that are theirs to see, but not public, the viewer is shown.
    is_open_to_them = Q() if viewer.can_play else ~Q(status__in=UNFINISHED)
    if filters.tournament or is_member(player, filters.club):
        # Whoever has a tournament's id may see its matches, unless they are private.
        may_see = ~Q(visibility="private") if filters.tournament else Q(visibility="public")
        if player:
            is_theirs = Q(club__in=clubs_of(player)) | has_seat("id", player=player)
            may_see |= is_theirs & is_open_to_them
        matches = Match.objects.filter(may_see)
        if filters.open or (filters.statuses and filters.statuses <= {*UNFINISHED}):
            # It adds nothing, but leads SQLite to the index by status.
            matches = matches.filter(finished_at=None)
        if filters.player:
            matches = matches.filter(has_seat("id", player=filters.player))
        if not filters.imported:
            yield matches, "id"
        return
    if player and not filters.player and filters.imported is not False:
        yield Match.objects.filter(importer=player), "id"
    if filters.imported:
        return
    is_public = Q(visibility="public")
    if filters.player:
        seats = Seat.objects.filter(player=filters.player)
        if player is None:
            seats = seats.filter(is_public)
        elif player != filters.player or not viewer.can_play:
            seats = seats.filter(
                is_public | (has_seat("match_id", player=player) & is_open_to_them)
            )
        yield seats, "match_id"
        return
    yield Match.objects.filter(is_public), "id"
    if player:
        yield Seat.objects.filter(~is_public, is_open_to_them, player=player), "match_id"
    if player and filters.open and viewer.can_play:
        waiting = Match.objects.filter(visibility="private", status="waiting", finished_at=None)
        in_clubs = waiting.filter(club__in=clubs_of(player))
        yield in_clubs.exclude(has_seat("id", player=player)), "id"
