"""Write transactions, what follows their commit, and keeping connections usable."""

import select
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import DEFAULT_DB_ALIAS, connections, transaction

# SQLite has one writer, and its own waiting is unfair: without this, some writers starve.
_sqlite_writer = threading.Lock()
# PostgreSQL takes longer than this to restart, so asking more often would save no request.
_CHECK_SECONDS = 0.1


class _Open(threading.local):
    after_commit: list[Callable[[], None]] | None = None
    checked_at = 0.0


_open = _Open()


@contextmanager
def write_transaction() -> Iterator[None]:
    """The transaction around every write. Inside another one, it joins that."""
    if _open.after_commit is not None:
        yield
        return
    callbacks: list[Callable[[], None]] = []
    _open.after_commit = callbacks
    is_sqlite = connections[DEFAULT_DB_ALIAS].vendor == "sqlite"
    try:
        with _sqlite_writer if is_sqlite else nullcontext(), transaction.atomic():
            yield
    finally:
        _open.after_commit = None
    for callback in callbacks:
        callback()


def after_commit(callback: Callable[[], None]) -> None:
    """Unlike Django's `on_commit`, this runs after SQLite's writer lock is given up."""
    if _open.after_commit is None:
        callback()
    else:
        _open.after_commit.append(callback)


def drop_broken_connection() -> None:
    """Let this thread reconnect if its connection has failed. Costs no round trip."""
    connection = connections[DEFAULT_DB_ALIAS]
    driver = connection.connection
    if driver is None or connection.vendor != "postgresql" or connection.in_atomic_block:
        return
    if not driver.closed:
        if time.monotonic() < _open.checked_at + _CHECK_SECONDS:
            return
        _open.checked_at = time.monotonic()
        # An idle connection has something to read only when the server has ended it.
        incoming = select.poll()
        incoming.register(driver.fileno(), select.POLLIN)
        if not incoming.poll(0):
            return
    connection.close()
