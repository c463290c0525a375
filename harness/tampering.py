"""Changing a match behind the back of a running embedded service."""

import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID

LONG_AGO = "'2020-01-01 00:00:00'"


def alter(service, match, changes):
    """Returns the match's seed."""
    path = Path(service.env["BERGEN_DATA_DIR"]) / "bergen.sqlite3"
    statement = f"UPDATE games_match SET {changes} WHERE id = ? RETURNING seed"
    with closing(sqlite3.connect(path, timeout=20)) as database, database:
        return database.execute(statement, [UUID(match["id"]).hex]).fetchall()[0][0]
