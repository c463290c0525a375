"""The topics of matches and of the matches that a player has."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from datetime import timedelta
from typing import Any
from uuid import UUID

from bergen_core.realtime.topics import TopicKind, Versions
from bergen_core.times import now
from games.models import Match, Seat
from games.models.match import MatchStatus
from games.models.seat import IS_UNFINISHED
from players.models import Player

# Far longer than any wait, so that no match can end unseen during one.
_LATELY = timedelta(minutes=5)


def _match_versions(match_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    return Match.objects.filter(pk__in=match_ids).values_list("pk", "version")


def _rematch_versions(match_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    """An offer of a rematch is no event, so it leaves the match's own version as it was."""
    return Match.objects.filter(pk__in=match_ids).values_list("pk", "rematch")


def _player_versions(player_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    """A digest of their matches. A sum of versions would miss one table replacing another."""
    seats = _present_seats(player_ids, "match__version")
    return [(player_id, hash(frozenset(theirs.items()))) for player_id, theirs in seats.items()]


def _seats_versions(player_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    """Changes only when they come to a table or leave it, and not with each move."""
    seats = _present_seats(player_ids, "status")
    return [(player_id, hash(frozenset(theirs))) for player_id, theirs in seats.items()]


def versions_to_watch(match: Match) -> Versions:
    versions: Versions = {match_topics.topic(match.pk): match.version}
    if match.is_over:
        versions[rematch_topics.topic(match.pk)] = match.rematch_id
    return versions


def present_matches_of(player: Player) -> dict[UUID, MatchStatus]:
    """Their unfinished matches, and those that have just ended."""
    return _present_seats([str(player.pk)], "status")[player.pk]


def _present_seats(player_ids: list[str], column: str) -> dict[UUID, dict[UUID, Any]]:
    """`column`, by player and match."""
    own = Seat.objects.filter(player__in=player_ids).values_list("player", "match", column)
    ended_lately = own.filter(finished_at__gt=now() - _LATELY)
    # Each part has a partial index. Joined by OR, they stop the query planner of SQLite 3.54.
    seats = own.filter(IS_UNFINISHED).union(
        ended_lately.filter(status="finished"), ended_lately.filter(status="cancelled"), all=True
    )
    found: dict[UUID, dict[UUID, Any]] = defaultdict(dict)
    for player_id, match_id, value in seats:
        found[player_id][match_id] = value
    return found


match_topics = TopicKind("match", _match_versions)
rematch_topics = TopicKind("rematch", _rematch_versions)
player_topics = TopicKind("player", _player_versions)
seats_topics = TopicKind("seats", _seats_versions)
