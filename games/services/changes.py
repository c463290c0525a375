"""The one way to change a match: lock it, append to its log, save, and then tell the world."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from bergen_api.conventions import sql
from bergen_api.conventions.database import after_commit, writing
from bergen_api.conventions.notices import Notice, announce, topic
from bergen_api.conventions.queue import enqueue
from bergen_api.conventions.times import now
from games.engine.storage import Json
from games.models import Match, Move, Seat
from games.models.snapshot import next_snapshot
from games.selectors import tables
from games.selectors.tables import Table

# How long a queued task has before the sweep takes its message for lost.
TASK_PATIENCE = timedelta(seconds=2)

_CHANGING_FIELDS = (
    "status",
    "version",
    "finished_at",
    "snapshot",
    "turn",
    "waiting_since",
    "deadline",
    "due_at",
)
_SEAT_FIELDS = tuple(
    field.name for field in Seat._meta.concrete_fields if field.name not in ("id", "match")
)


class Change:
    """What one transaction does to one match."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.match = table.match
        self.at = now()
        self._entries: list[Move] = []
        self._waited = self.at - self.match.waiting_since
        self._players = {seat.player_id for seat in table.seats}

    def log(self, kind: str, actor: str, events: list[Json], seat: int | None = None) -> Move:
        """Append one action, after setting `table.state` to where it led."""
        match, state = self.match, self.table.state
        match.version += len(events)
        entry = Move(
            match_id=match.pk,
            seq=match.version,
            at=self.at,
            hand_number=state.hand_number or None,
            seat=seat,
            kind=kind,
            actor=actor,
            events=events,
        )
        sql.insert(entry)
        self._entries.append(entry)
        return entry

    def set_status(self, status: str) -> None:
        """The caller saves the seats, once it has made its own changes to them."""
        self.match.status = status
        if self.match.is_over:
            self.match.finished_at = self.match.finished_at or self.at
            self.match.turn = None
            self.wait_for(seconds=None)
        for seat in self.table.seats:
            seat.copy_from(self.match)

    def save_seats(self) -> None:
        for seat in self.table.seats:
            self.save_seat(seat)

    def save_seat(self, seat: Seat) -> None:
        sql.update(seat, _SEAT_FIELDS)

    def wait_for(self, *, seconds: int | None) -> None:
        """People have this long for the next step."""
        self.match.waiting_since = self.at
        self.match.deadline = self.at + timedelta(seconds=seconds) if seconds else None
        self.match.due_at = None

    def wait_for_worker(self) -> None:
        """The next step is a CPU turn or the ratings."""
        self.wait_for(seconds=None)
        self.match.due_at = self.at + TASK_PATIENCE

    def save(self) -> None:
        if self._entries:
            self.match.snapshot = next_snapshot(
                self.match.snapshot, self._entries, self.table.state
            )
            sql.update(self.match, _CHANGING_FIELDS)
            after_commit(self._announce)

    def _announce(self) -> None:
        match = self.match
        players = self._players.union(seat.player_id for seat in self.table.seats)
        topics = [topic("match", match.pk), *[topic("player", key) for key in players if key]]
        played_here = [] if match.is_imported else self._entries
        movers = [entry.actor for entry in played_here if entry.kind == "move"]
        announce(Notice(topics, movers, self._waited.total_seconds() if "cpu" in movers else None))
        if match.due_at:
            queue_work(match.pk, match.status, match.version)


@contextmanager
def changing(match_id: UUID) -> Iterator[Change]:
    with writing():
        change = Change(lock(match_id))
        yield change
        change.save()


def lock(match_id: UUID) -> Table:
    # Read after the lock is had: a locking join would give the seats as they were before it.
    sql.lock_row(Match, match_id)
    return tables.load(match_id)


def queue_work(match_id: UUID, status: str, version: int) -> None:
    if status == "active":
        enqueue("cpu_turn", str(match_id), version)
    else:
        enqueue("rate", str(match_id))
