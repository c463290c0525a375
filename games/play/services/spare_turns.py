"""CPU turns that are played in the workers' spare time, so that they keep nobody else waiting.

They have no message of their own. Every second the sweep starts one `spare_cpu_turns` task, which
plays for a moment and then queues itself again, behind whatever has come meanwhile.
"""

import random
from datetime import datetime, timedelta
from uuid import UUID

from bergen_core.tasks import enqueue, is_queue_empty
from bergen_core.times import now
from games.models import Match
from games.play.selectors import work
from games.play.services import turns
from games.play.services.changes import TASK_PATIENCE

# Of each second. Embedded, requests need the rest of the interpreter and of SQLite's one writer.
SPARE_TIME = timedelta(seconds=0.5)
# What one account gets at a time, and so about the longest that a person's reply is held up.
SHARE = timedelta(milliseconds=20)


def start_playing() -> None:
    if work.spare_turns().exists():
        enqueue("spare_cpu_turns", (now() + SPARE_TIME).isoformat())


def play_while_idle() -> None:
    """So that on a quiet service, someone with many matches need not wait for the sweep."""
    if work.spare_turns().exists() and is_queue_empty("turns"):
        play_a_share(now() + SHARE)


def play_a_share(until: datetime) -> None:
    """For one account, drawn by lot, so that having more matches gains it no more time."""
    if not (lines := work.spare_turns_by_cause()):
        return
    ends = min(now() + SHARE, until)
    for match_id in random.choice(lines):
        _play_on(match_id, ends)
        if now() >= ends:
            break
    if now() < until:
        enqueue("spare_cpu_turns", until.isoformat())


def _play_on(match_id: UUID, ends: datetime) -> None:
    """At least one turn, so that a worker that is always late still gets somewhere."""
    while owed := work.spare_turns().filter(pk=match_id).values("version").first():
        version = owed["version"]
        try:
            turns.take_cpu_turn(match_id, version)
        except Exception:
            # Now it is the sweep's to try again, or it would be first in its line for ever.
            Match.objects.filter(pk=match_id, version=version).update(due_at=now() + TASK_PATIENCE)
            raise
        if now() >= ends:
            return
