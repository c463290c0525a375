"""Where a database lives. Restoring a copy of it changes that, and restarting it does not."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

# Another server, a recovery or a failover, and `pg_restore` each change one of these.
# Just after a promotion only the second of the two timelines is the new one.
_ON_POSTGRESQL = """
    SELECT
        system_identifier,
        greatest(timeline_id, min_recovery_end_timeline),
        'django_migrations'::regclass::oid
    FROM pg_control_system(), pg_control_checkpoint(), pg_control_recovery()
"""
_ON_SQLITE = (
    "SELECT file, user_version FROM pragma_database_list, pragma_user_version WHERE name = 'main'"
)


def present_place() -> str:
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(_ON_POSTGRESQL)
            return " ".join(map(str, cursor.fetchone()))
        cursor.execute(_ON_SQLITE)
        file, mark = cursor.fetchone()
    # A database in memory has no file.
    return f"{file and Path(file).stat().st_ino} {mark}"


def mark_as_copy(sqlite_file: Path) -> None:
    """So that it is known even when it is copied over the original's file."""
    with closing(sqlite3.connect(sqlite_file)) as copy:
        copy.execute(f"PRAGMA user_version = {secrets.randbits(31)}")
