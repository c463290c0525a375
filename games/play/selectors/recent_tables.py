"""The running matches as this process last saved them, so that a turn need not read its match.

Another process may have changed a match since, so a table from here proves nothing by itself.
It serves a move, whose write checks it; a wait that shows nothing yet; and a waiting client who
was told of this very version.
"""

import threading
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


def recall(match_id: UUID) -> Table | None:
    with _lock:
        return _tables.get(match_topics.topic(match_id))


def forget_outdated(notice: Notice) -> None:
    with _lock:
        for topic, version in notice.versions.items():
            if (table := _tables.get(topic)) and table.match.version < version:
                del _tables[topic]
