"""The running matches as this process last saved them, so that a turn need not read its match.

Another process may have changed a match since, so a table from here proves nothing by itself.
It serves a move, whose write checks it, and a waiting client who was told of this very version.
"""

import threading
from uuid import UUID

from cachetools import LRUCache

from games.play.selectors.tables import Table

_tables: LRUCache[UUID, Table] = LRUCache(1000)
_lock = threading.Lock()


def keep(table: Table) -> None:
    """Nobody may change `table` from here on."""
    with _lock:
        if table.match.status == "active":
            _tables[table.match.pk] = table
        else:
            _tables.pop(table.match.pk, None)


def recall(match_id: UUID) -> Table | None:
    with _lock:
        return _tables.get(match_id)
