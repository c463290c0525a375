"""Storing what a change has worked out.

A move that took no lock is stored only if all that it was worked out from still stands. On
PostgreSQL any number of such moves are one statement, which the ORM cannot be.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Model
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.api.renderers import to_json
from games.models import Hand, Match, Move, Receipt
from games.models.log import HAND_RESULT
from games.play.selectors.tables import Table
from players.models import Notification, Token
from players.notifications.outbox import REMINDERS

# All that a move changes in its match, unless it ends it.
_MOVED = ("version", "snapshot", "turn", "waiting_since", "deadline", "due_at")
# The time is there for a database that was restored, and has reached the version another way.
_STILL_STANDS = """
    id = {match} AND version = {read_version} AND waiting_since = {read_at}
    AND {revisions} = (
        SELECT coalesce(sum(revision), 0) FROM games_seat
        JOIN players_player ON players_player.id = player_id WHERE match_id = {match}
    )
    AND ({token} IS NULL OR EXISTS (SELECT 1 FROM players_token WHERE id = {token}))
    AND NOT EXISTS (SELECT 1 FROM games_receipt WHERE player_id = {mover} AND "key" = {key})
"""


@dataclass
class Writes:
    """A change as a value, beside the match's own changed fields."""

    entries: list[Move] = field(default_factory=list)
    dealt: list[Hand] = field(default_factory=list)
    # One that was dealt before this change. Only its number and result are set.
    ended: Hand | None = None
    # For a new turn at a table with subscriptions. They replace those of the turn before.
    reminders: list[Notification] | None = None
    # The mover's token must still exist, and their key must be new.
    token_id: UUID | None = None
    receipt: Receipt | None = None

    def new_rows(self) -> list[Model]:
        receipts = [self.receipt] if self.receipt else []
        return [*self.entries, *self.dealt, *(self.reminders or ()), *receipts]


class Unlocked(NamedTuple):
    """A move that has been worked out from the match as it was read."""

    table: Table
    as_read: Match
    writes: Writes


class _Premises(NamedTuple):
    match: UUID
    read_version: int
    read_at: datetime
    revisions: int
    token: UUID | None
    mover: UUID | None
    key: str | None

    @classmethod
    def of(cls, move: Unlocked) -> "_Premises":
        table, as_read, writes = move
        revisions = sum(seat.player.revision for seat in table.seats if seat.player)
        mover, key = writes.receipt.pk if writes.receipt else (None, None)
        read = as_read.version, as_read.waiting_since
        return cls(as_read.pk, *read, revisions, writes.token_id, mover, key)


def save_locked(match: Match, changed: list[str], writes: Writes) -> None:
    if writes.token_id and not Token.objects.filter(pk=writes.token_id).exists():
        raise Problem("unauthenticated", _("That token has just been revoked."))
    if writes.receipt and Receipt.objects.filter(pk=writes.receipt.pk).exists():
        raise Problem("idempotency_key_reused")
    match.save(update_fields=changed)
    _save_beside(match, writes)


def save_unlocked(moves: Sequence[Unlocked]) -> set[UUID]:
    """The matches that were saved, in one commit. Each move must be in another match.

    It never waits for a match's row, since the entries' times would then be out of date.
    """
    if connection.vendor == "postgresql":
        return _save_in_one_statement(moves)
    with transaction.atomic(savepoint=False):
        return {move.as_read.pk for move in moves if _save_on_sqlite(move)}


def _save_beside(match: Match, writes: Writes) -> None:
    if writes.reminders is not None:
        Notification.objects.filter(subject=match.pk, type__in=REMINDERS).delete()
    if hand := writes.ended:
        hand.save(update_fields=HAND_RESULT)
    for model, rows in groupby(writes.new_rows(), lambda row: type(row)):
        model._default_manager.bulk_create(rows)


def _save_on_sqlite(move: Unlocked) -> bool:
    match = move.table.match
    moved = {name: getattr(match, name) for name in _MOVED}
    moved["snapshot"] = to_json(match.snapshot).decode()
    values = {
        name: _for_sqlite(value) for name, value in (moved | _Premises.of(move)._asdict()).items()
    }
    assignments = ", ".join(f"{name} = %({name})s" for name in _MOVED)
    condition = _STILL_STANDS.format_map({name: f"%({name})s" for name in _Premises._fields})
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE games_match SET {assignments} WHERE {condition}", values)
        if not cursor.rowcount:
            return False
    _save_beside(match, move.writes)
    return True


def _for_sqlite(value: object) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value


def _save_in_one_statement(moves: Sequence[Unlocked]) -> set[UUID]:
    """Rows go as JSON, which costs far less than a parameter for each value."""
    matches, ended = [], []
    added: dict[type[Model], list[dict[str, Any]]] = defaultdict(list)
    for move in moves:
        writes = move.writes
        own = _Premises.of(move)._asdict() | {"withdraws": writes.reminders is not None}
        matches.append(own | _values_of(move.table.match, _MOVED))
        if writes.ended:
            ended.append(_values_of(writes.ended, ("match_id", "number", *HAND_RESULT)))
        for row in writes.new_rows():
            added[type(row)].append(_values_of(row, _columns_of(type(row))))
    steps = [(_free_and_moved(len(moves)), matches)]
    steps += [(_insert_into(model), rows) for model, rows in added.items()]
    if ended:
        steps.append((_END_HANDS, ended))
    texts = [text for text, _ in steps]
    if any(match["withdraws"] for match in matches):
        texts.append(_WITHDRAW_REMINDERS)
    with connection.cursor() as cursor:
        statement = f"WITH {', '.join(texts)} SELECT id FROM free"
        cursor.execute(statement, [to_json(rows).decode() for _, rows in steps])
        return {match_id for (match_id,) in cursor.fetchall()}


@cache
def _free_and_moved(count: int) -> str:
    """Every other step takes effect only for the matches in `free`."""
    condition = _STILL_STANDS.format_map({name: f"sent.{name}" for name in _Premises._fields})
    assignments = ", ".join(f"{name} = free.{name}" for name in _MOVED)
    # The limit tells the planner how few there are, so that it uses the indexes.
    return f"""
        free AS (
            SELECT id, sent.* FROM (
                SELECT * FROM json_to_recordset(%s) AS given(
                    match uuid, read_version int, read_at timestamptz, revisions bigint,
                    token uuid, mover uuid, key text, withdraws bool, version int, snapshot text,
                    turn int, waiting_since timestamptz, deadline timestamptz, due_at timestamptz
                ) LIMIT {count}
            ) AS sent, LATERAL (
                SELECT id FROM games_match WHERE {condition} FOR NO KEY UPDATE SKIP LOCKED
            ) AS locked
        ),
        moved AS (UPDATE games_match SET {assignments} FROM free WHERE games_match.id = free.id)
    """


@cache
def _insert_into(model: type[Model]) -> str:
    table, columns = model._meta.db_table, ", ".join(f'"{name}"' for name in _columns_of(model))
    match = "subject" if model is Notification else "match_id"
    return f"""
        new_{table} AS (
            INSERT INTO {table} ({columns}) SELECT {columns}
            FROM json_populate_recordset(NULL::{table}, %s)
            WHERE {match} = ANY(ARRAY(SELECT id FROM free))
        )
    """


_END_HANDS = f"""
    ended AS (
        UPDATE games_hand SET {", ".join(f"{name} = sent.{name}" for name in HAND_RESULT)}
        FROM json_populate_recordset(NULL::games_hand, %s) AS sent
        WHERE games_hand.match_id = ANY(ARRAY(SELECT id FROM free))
        AND (games_hand.match_id, games_hand.number) = (sent.match_id, sent.number)
    )
"""
_WITHDRAW_REMINDERS = f"""
    withdrawn AS (
        DELETE FROM players_notification
        WHERE subject = ANY(ARRAY(SELECT id FROM free WHERE withdraws)) AND type IN {REMINDERS}
    )
"""


@cache
def _columns_of(model: type[Model]) -> list[str]:
    fields = model._meta.concrete_fields
    return [field.attname for field in fields if field is not model._meta.auto_field]


def _values_of(row: Model, names: Iterable[str]) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}
