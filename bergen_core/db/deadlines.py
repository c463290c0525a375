"""How long a request or a task may wait for the database. Commands wait as long as it takes."""

import threading

from django.db import close_old_connections, connection

# For a lock. Work that the sweep will bring back soon gives up sooner than a request.
REQUEST_LOCK_SECONDS = 1.0
TASK_LOCK_SECONDS = 0.25
SWEEP_LOCK_SECONDS = 0.05
STATEMENT_SECONDS = 4
# For either end to say nothing: a frozen server, or a frozen process with a transaction open.
SILENCE_SECONDS = 5


class _ThisThread(threading.local):
    has_deadlines = False
    lock_seconds = REQUEST_LOCK_SECONDS


this_thread = _ThisThread()


def enforce(lock_seconds: float = REQUEST_LOCK_SECONDS, **_: object) -> None:
    """Mark this thread as one that serves. It also receives Django's `request_started`."""
    this_thread.has_deadlines, this_thread.lock_seconds = True, lock_seconds


def prepare_connection(lock_seconds: float = REQUEST_LOCK_SECONDS) -> None:
    """Do for work outside a request what `request_started` does for a request."""
    enforce(lock_seconds)
    if not connection.in_atomic_block:
        close_old_connections()
