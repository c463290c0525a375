"""The one way to change a match: append to its log, save, and then tell the world.

Only what the log does not record is written elsewhere: `with_guests`, `rematch` and the feed.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from datetime import timedelta
from uuid import UUID

from django.db import OperationalError, transaction

from bergen_core.api.problems import Problem
from bergen_core.realtime.notices import Notice, announce
from bergen_core.tasks import enqueue
from bergen_core.times import now
from games import engine
from games.engine.storage import Json
from games.models import Hand, Match, Move, Seat
from games.models.log import LogActor, LogKind
from games.models.match import MatchStatus
from games.models.snapshot import next_snapshot
from games.play.selectors import recent_tables, tables, work
from games.play.selectors.tables import RECENT_ENTRIES, Table
from games.play.selectors.topic_versions import match_topics, player_topics, seats_topics
from games.play.services import notifying, saving
from players.models import Player
from players.notifications import outbox

# How long a queued task has before the sweep takes its message for lost.
TASK_PATIENCE = timedelta(seconds=2)
_SLOW_COMMIT = timedelta(seconds=0.5)


class _NeedsLock(Exception):
    """The match ends, which changes its seats and its players' totals too."""


class Change:
    """What one transaction does to one match."""

    def __init__(self, table: Table, *, is_locked: bool = True) -> None:
        table.require_known_rules()
        self.table = table
        self.match = table.match
        self.at = now()
        self._is_locked = is_locked
        self.writes = saving.Writes()
        # Whose doing it is, as the news will say. By default, the first person in its log.
        self.by: Player | None = None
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
        if state.is_over and not self._is_locked:
            raise _NeedsLock
        if actor == "person" and seat is not None:
            self.by = self.by or self.table.seats[seat].player
        self.writes.entries.append(entry)
        return entry

    def end_hand(self, ending: engine.HandEnded) -> None:
        if self.writes.dealt:
            hand = self.writes.dealt[-1]
        else:
            hand = self.writes.ended = Hand(match=self.match, number=self.table.state.hand_number)
        hand.reason, hand.winner, hand.points = ending.reason, ending.winner, ending.points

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
        """Of a locked match: store `writes`, and whichever of its fields have new values."""
        self._complete_writes()
        new, old = vars(self.match), vars(self._as_read)
        fields = Match._meta.concrete_fields
        if changed := [field.name for field in fields if new[field.attname] != old[field.attname]]:
            notifying.tell_news(self.table, self._as_read, self.at, self.by)
            saving.save_locked(self.match, changed, self.writes)
            transaction.on_commit(self.follow_commit)

    def as_unlocked(self) -> saving.Unlocked:
        self._complete_writes()
        return saving.Unlocked(self.table, self._as_read, self.writes)

    def follow_commit(self) -> None:
        self.table.recent_log = [*self.table.recent_log, *self.writes.entries][-RECENT_ENTRIES:]
        self._make_up_for_slow_commit()
        self._announce()
        outbox.hurry(self.writes.reminders or ())

    def _complete_writes(self) -> None:
        match, table, writes = self.match, self.table, self.writes
        if writes.entries:
            match.snapshot = next_snapshot(match.snapshot, writes.entries, table.state)
        # With the lock even if none is left, to withdraw what was written for one that has ended.
        if self._is_new_turn and (
            table.subscriptions or (self._is_locked and self._as_read.version)
        ):
            writes.reminders = notifying.reminders_of_turn(table, self.at)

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
        seated = {seat.player_id for seat in self.table.seats}
        come_or_gone = seated ^ self._players if self._as_read.version else seated
        versions = {match_topics.topic(match.pk): match.version}
        topics = [
            *versions,
            *[player_topics.topic(key) for key in seated | self._players if key],
            *[seats_topics.topic(key) for key in come_or_gone if key],
        ]
        # The house's moves are copies of what was played elsewhere.
        entries = self.writes.entries
        movers = [one.actor for one in entries if one.kind == "move" and one.actor != "house"]
        was_awaited = "cpu" in movers and not work.is_spare(self._as_read)
        cpu_delay = self._waited.total_seconds() if was_awaited else None
        announce(Notice(topics, movers, cpu_delay, versions))
        if match.due_at and not work.is_spare(match):
            queue_work(match.pk, match.status, match.version)


MakeMove = Callable[[Change], None]


@contextmanager
def locked_change(match_id: UUID) -> Iterator[Change]:
    with transaction.atomic():
        change = Change(lock(match_id))
        yield change
        change.save()


def apply_move(match_id: UUID, make_move: MakeMove) -> Table:
    """The one way to save a move. Only one that ends the match or loses a race takes its lock."""
    if table := apply_to_recent([(match_id, make_move)])[0]:
        return table
    with suppress(_NeedsLock):
        change = Change(tables.load(match_id), is_locked=False)
        make_move(change)
        if not change.writes.entries or _save_together([change]):
            return change.table
    with locked_change(match_id) as change:
        make_move(change)
    return change.table


def apply_to_recent(moves: Sequence[tuple[UUID, MakeMove]]) -> list[Table | None]:
    """The first step of `apply_move`, from this process's cached tables, for many in one commit.

    None is for a move that was not saved. A cached table may be out of date, so not even a refusal
    counts until the database's copy gives it too.
    """
    changes: dict[UUID, tuple[int, Change]] = {}
    for number, (match_id, make_move) in enumerate(moves):
        if match_id not in changes and (recent := recent_tables.recall(match_id)):
            with suppress(Problem, _NeedsLock):
                change = Change(recent.for_a_move(), is_locked=False)
                make_move(change)
                if change.writes.entries:
                    changes[match_id] = number, change
    saved = _save_together([change for _, change in changes.values()])
    found: list[Table | None] = [None] * len(moves)
    for match_id, (number, change) in changes.items():
        if match_id in saved:
            found[number] = change.table
        else:
            recent_tables.forget(match_id)
    return found


def _save_together(changes: list[Change]) -> set[UUID]:
    saved = saving.save_unlocked([change.as_unlocked() for change in changes]) if changes else set()
    for change in changes:
        if change.match.pk in saved:
            transaction.on_commit(change.follow_commit)
    return saved


def lock(match_id: UUID) -> Table:
    # Read after the lock is had: a locking join would give the seats as they were before it.
    Match.objects.filter(pk=match_id).select_for_update(no_key=True).exists()
    return tables.load(match_id)


def queue_work(match_id: UUID, status: MatchStatus, version: int) -> None:
    if status == "active":
        enqueue("cpu_turn", str(match_id), version)
    else:
        enqueue("rate", str(match_id))
