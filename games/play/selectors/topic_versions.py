"""The topics of matches and of players' inboxes."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from datetime import timedelta

from bergen_core.realtime.topics import TopicKind
from bergen_core.times import now
from games.models import Match, Seat
from games.models.seat import IS_UNFINISHED

# Far longer than any wait, so that no match can end unseen during one.
_LATELY = timedelta(minutes=5)


def _match_versions(match_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    return Match.objects.filter(pk__in=match_ids).values_list("pk", "version")


def _rematch_versions(match_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    """An offer of a rematch is no event, so it leaves the match's own version as it was."""
    return Match.objects.filter(pk__in=match_ids).values_list("pk", "rematch")


def _player_versions(player_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    """A digest of their matches. A sum of versions would miss one table replacing another."""
    own = Seat.objects.filter(player__in=player_ids).values_list(
        "player", "match", "match__version"
    )
    ended_lately = own.filter(finished_at__gt=now() - _LATELY)
    # Each part has a partial index. Joined by OR, they stop the query planner of SQLite 3.54.
    seats = own.filter(IS_UNFINISHED).union(
        ended_lately.filter(status="finished"), ended_lately.filter(status="cancelled"), all=True
    )
    matches = defaultdict(set)
    for player_id, *match in seats:
        matches[player_id].add(tuple(match))
    return [(player_id, hash(frozenset(theirs))) for player_id, theirs in matches.items()]


match_topics = TopicKind("match", _match_versions)
rematch_topics = TopicKind("rematch", _rematch_versions)
player_topics = TopicKind("player", _player_versions)
