"""The running matches as this process last saved them, so that a turn need not read its match.

Another process may have changed a match since, so a table from here proves nothing by itself.
It serves a move, whose write checks it; the start of a wait, which a later version wakes; and a
client whose notice names this very version.
"""

import threading
from collections.abc import Collection
from uuid import UUID

from cachetools import LRUCache

from bergen_core.realtime.notices import Notice
from games.play.selectors.tables import Table
from games.play.selectors.topic_versions import match_topics

_tables: LRUCache[str, Table] = LRUCache(1000)
_lock = threading.Lock()


def keep(table: Table) -> None:
    """Nobody may change `table` from here on."""
    topic = match_topics.topic(table.match.pk)
    with _lock:
        if table.match.status == "active":
            _tables[topic] = table
        else:
            _tables.pop(topic, None)


def forget(match_id: UUID) -> None:
    with _lock:
        _tables.pop(match_topics.topic(match_id), None)


def recall(match_id: UUID) -> Table | None:
    with _lock:
        return _tables.get(match_topics.topic(match_id))


def announced(match_id: UUID, news: Collection[tuple[str, float]]) -> Table | None:
    """The table of which `news` tells, if this process has that very version."""
    table = recall(match_id)
    return table if table and (match_topics.topic(match_id), table.match.version) in news else None


def forget_outdated(notice: Notice) -> None:
    with _lock:
        for topic, version in notice.versions.items():
            if (table := _tables.get(topic)) and table.match.version < version:
                del _tables[topic]
