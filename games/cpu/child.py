"""The start of a child process that only computes. It imports no Django, so it is small."""

import os
import signal
import threading
from multiprocessing.connection import Connection


def live_until_closed(lifeline: Connection) -> None:
    # Ctrl-C reaches the whole group, and is the parent's to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.nice(10)
    threading.Thread(target=_exit_after, args=[lifeline], daemon=True).start()


def _exit_after(lifeline: Connection) -> None:
    lifeline.poll(None)
    os._exit(0)
