"""How long a request or a task may wait for the database. Commands wait as long as it takes."""

import threading

from django.db import close_old_connections, connection

LOCK_SECONDS = 1
STATEMENT_SECONDS = 4
# For either end to say nothing: a frozen server, or a frozen process with a transaction open.
SILENCE_SECONDS = 5


class _ThisThread(threading.local):
    has_deadlines = False


this_thread = _ThisThread()


def enforce(**_: object) -> None:
    """Mark this thread as one that serves. It also receives Django's `request_started`."""
    this_thread.has_deadlines = True


def prepare_connection() -> None:
    """Do for work outside a request what `request_started` does for a request."""
    enforce()
    if not connection.in_atomic_block:
        close_old_connections()
