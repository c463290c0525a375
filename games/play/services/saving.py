"""Saving a move that took no lock. On PostgreSQL that is one statement, which the ORM cannot be."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import Field, Model

from games.models import Match, Move
from games.play.selectors.tables import Table
from games.play.services.notifying import HAS_SUBSCRIBER

Fields = Sequence["Field[Any, Any]"]

_ID = Match._meta.get_field("id")
# The time is there for a database that was restored, and has reached the version another way.
_AS_READ: Fields = [_ID, Match._meta.get_field("version"), Match._meta.get_field("waiting_since")]


class _Sql(NamedTuple):
    text: str
    values: list[Any]


def save_if_unchanged(table: Table, as_read: Match, changed: Fields, entries: list[Move]) -> bool:
    """Store the changed fields and the log's new entries, or nothing if the table has moved on.

    Nor is anything stored if a player has a subscription, since the outbox must then be written.
    It never waits for the match's row, since the entries' times would then be out of date.
    """
    condition = _is_unchanged(table, as_read)
    assignments = ", ".join(f'"{field.column}" = %s' for field in changed)
    update = _Sql(f"UPDATE games_match SET {assignments}", _values_of(table.match, changed))
    if connection.vendor == "postgresql":
        return _changes_a_row(_in_one_statement(condition, update, entries))
    with transaction.atomic(savepoint=False):
        is_saved = _changes_a_row(
            _Sql(f"{update.text} WHERE {condition.text}", update.values + condition.values)
        )
        if is_saved:
            Move.objects.bulk_create(entries)
    return is_saved


def update_unless_subscribed(match: Match, changed: Fields) -> bool:
    """The write itself asks, so that a match with no subscriber needs no further statement."""
    values = {field.attname: field.value_from_object(match) for field in changed}
    return bool(Match.objects.filter(~HAS_SUBSCRIBER, pk=match.pk).update(**values))


def _is_unchanged(table: Table, as_read: Match) -> _Sql:
    player_ids = [_ID.get_db_prep_save(seat.player_id, connection) for seat in table.seats]
    # A new name makes no new version, but the answer shows it.
    names = [seat.player and seat.player.username for seat in table.seats]
    for_each_seat = ", ".join(["%s"] * len(table.seats))
    return _Sql(
        "id = %s AND version = %s AND waiting_since = %s"
        f" AND NOT EXISTS (SELECT 1 FROM players_subscription WHERE player_id IN ({for_each_seat}))"
        f" AND %s = (SELECT count(*) FROM players_player WHERE username IN ({for_each_seat}))",
        [*_values_of(as_read, _AS_READ), *player_ids, len(list(filter(None, names))), *names],
    )


def _in_one_statement(condition: _Sql, update: _Sql, entries: list[Move]) -> _Sql:
    logged = Move._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in logged)
    places = ", ".join(["%s"] * len(logged))
    steps = [
        f"free AS (SELECT id FROM games_match WHERE {condition.text}"
        " FOR NO KEY UPDATE SKIP LOCKED)",
        f"saved AS ({update.text} WHERE id = (SELECT id FROM free))",
    ]
    values = condition.values + update.values
    for number, entry in enumerate(entries):
        steps.append(
            f"entry{number} AS (INSERT INTO games_move ({columns}) SELECT {places} FROM free)"
        )
        values += _values_of(entry, logged)
    return _Sql(f"WITH {', '.join(steps)} SELECT 1 FROM free", values)


def _changes_a_row(statement: _Sql) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(*statement)
        return bool(cursor.rowcount)


def _values_of(row: Model, fields: Fields) -> list[Any]:
    return [field.get_db_prep_save(field.value_from_object(row), connection) for field in fields]
