"""The one way to change a match: append to its log, save, and then tell the world.

Only what the log does not record is written elsewhere: `with_guests`, `rematch` and the feed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from datetime import timedelta
from uuid import UUID

from django.db import OperationalError, transaction

from bergen_core.realtime.notices import Notice, announce
from bergen_core.tasks import enqueue
from bergen_core.times import now
from games.engine.storage import Json
from games.models import Match, Move, Seat
from games.models.log import LogActor, LogKind
from games.models.match import MatchStatus
from games.models.snapshot import TURN_EVENTS, next_snapshot
from games.play.selectors import recent_tables, tables, work
from games.play.selectors.tables import Table
from games.play.selectors.topic_versions import match_topics, player_topics
from games.play.services.notifying import notify
from games.play.services.saving import save_if_unchanged, update_unless_subscribed

# How long a queued task has before the sweep takes its message for lost.
TASK_PATIENCE = timedelta(seconds=2)
_SLOW_COMMIT = timedelta(seconds=0.5)


class _NeedsLock(Exception):
    """The match has changed since it was read, or more than its log and snapshot must change."""


class Change:
    """What one transaction does to one match."""

    def __init__(self, table: Table, *, is_locked: bool = True) -> None:
        table.require_known_rules()
        self.table = table
        self.match = table.match
        self.at = now()
        self._is_locked = is_locked
        # What this change adds to the log. `save` stores it.
        self.entries: list[Move] = []
        self._is_new_turn = False
        self._as_read = copy(self.match)
        self._waited = self.at - self.match.waiting_since
        self._players = {seat.player_id for seat in table.seats}

    def log(
        self, kind: LogKind, actor: LogActor, events: list[Json], seat: int | None = None
    ) -> Move:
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
        if not self._is_locked and any(event["type"] not in TURN_EVENTS for event in events):
            raise _NeedsLock
        self.entries.append(entry)
        return entry

    def set_status(self, status: MatchStatus) -> None:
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
        seat.save(force_update=True)

    def wait_for(self, *, seconds: int | None) -> None:
        """People have this long for the next step."""
        self._is_new_turn = True
        self.match.waiting_since = self.at
        self.match.deadline = self.at + timedelta(seconds=seconds) if seconds else None
        self.match.due_at = None

    def wait_for_worker(self) -> None:
        """The next step is a CPU turn or the ratings."""
        self.wait_for(seconds=None)
        is_prompt = self.match.is_over or work.deserves_prompt_turn(self.table)
        self.match.due_at = self.at + TASK_PATIENCE if is_prompt else self.at

    def save(self) -> None:
        """Store the new entries, and whichever of the match's fields have been given new values."""
        match = self.match
        if self.entries:
            match.snapshot = next_snapshot(match.snapshot, self.entries, self.table.state)
        new, old = vars(match), vars(self._as_read)
        changed = [
            field
            for field in Match._meta.concrete_fields
            if new[field.attname] != old[field.attname]
        ]
        if not changed:
            return
        if self._is_locked:
            Move.objects.bulk_create(self.entries)
            if not update_unless_subscribed(match, changed):
                match.save(update_fields=[field.name for field in changed])
                self._notify()
        elif not save_if_unchanged(self.table, self._as_read, changed, self.entries):
            raise _NeedsLock
        transaction.on_commit(self._make_up_for_slow_commit)
        transaction.on_commit(self._announce)

    def _notify(self) -> None:
        notify(
            self.table,
            self.at,
            was_new=self._as_read.version == 0,
            former_status=self._as_read.status,
            is_new_turn=self._is_new_turn,
        )

    def _make_up_for_slow_commit(self) -> None:
        """A clock that this change started runs from when its owner could first see it."""
        match, delay = self.match, now() - self.at
        if delay > _SLOW_COMMIT and match.deadline and match.waiting_since == self.at:
            unchanged = Match.objects.filter(pk=match.pk, deadline=match.deadline)
            # The change itself is committed, and must not be reported as failed.
            with suppress(OperationalError):
                if unchanged.update(deadline=match.deadline + delay):
                    match.deadline += delay

    def _announce(self) -> None:
        match = self.match
        recent_tables.keep(self.table)
        players = self._players.union(seat.player_id for seat in self.table.seats)
        versions = {match_topics.topic(match.pk): match.version}
        topics = [*versions, *[player_topics.topic(key) for key in players if key]]
        # The house's moves are copies of what was played elsewhere.
        movers = [one.actor for one in self.entries if one.kind == "move" and one.actor != "house"]
        was_awaited = "cpu" in movers and not work.is_spare(self._as_read)
        cpu_delay = self._waited.total_seconds() if was_awaited else None
        announce(Notice(topics, movers, cpu_delay, versions))
        if match.due_at and not work.is_spare(match):
            queue_work(match.pk, match.status, match.version)


@contextmanager
def locked_change(match_id: UUID) -> Iterator[Change]:
    with transaction.atomic():
        change = Change(lock(match_id))
        yield change
        change.save()


def apply_optimistically(table: Table, make_move: Callable[[Change], None]) -> Table:
    """Most moves need no lock. One that ends a hand, or loses a race, is made again with it."""
    try:
        change = Change(table, is_locked=False)
        make_move(change)
        change.save()
    except _NeedsLock:
        with locked_change(table.match.pk) as change:
            make_move(change)
    return change.table


def lock(match_id: UUID) -> Table:
    # Read after the lock is had: a locking join would give the seats as they were before it.
    Match.objects.filter(pk=match_id).select_for_update(no_key=True).exists()
    return tables.load(match_id)


def queue_work(match_id: UUID, status: MatchStatus, version: int) -> None:
    if status == "active":
        enqueue("cpu_turn", str(match_id), version)
    else:
        enqueue("rate", str(match_id))
