"""Locks on names and tables. SQLite's one writer holds them all, so it needs none."""

import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model


def lock_name(name: str) -> None:
    """Hold `name` until the transaction ends."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_key_of(name)])


def try_lock_name(name: str) -> bool:
    """Like `lock_name`, but False at once if another transaction holds it."""
    if connection.vendor != "postgresql":
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_key_of(name)])
        return bool(cursor.fetchone()[0])


@contextmanager
def locked_name(name: str) -> Iterator[None]:
    """Hold `name` through work that takes several transactions."""
    # A pooler keeps no session's lock, so a second connection holds one in a transaction.
    with closing(connections.create_connection(DEFAULT_DB_ALIAS)) as holder:
        if holder.vendor == "postgresql":
            holder.set_autocommit(False)
            with holder.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_key_of(name)])
        yield


def lock_for_writing(*models: type[Model]) -> None:
    """Take the lock on these tables that any write would. It keeps no other writer out."""
    if connection.vendor == "postgresql":
        tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK {tables} IN ROW EXCLUSIVE MODE")


def _key_of(name: str) -> int:
    return zlib.crc32(name.encode())
