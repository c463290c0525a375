"""The only SQL that is written by hand: saving a move in one statement, with no transaction."""

from collections.abc import Sequence
from typing import Any

from django.db import connection, transaction
from django.db.models import Field, Model

from games.models import Match, Move
from games.play.services.notifying import HAS_SUBSCRIBER

Fields = Sequence["Field[Any, Any]"]


def save_if_at_version(version: int, match: Match, changed: Fields, entries: list[Move]) -> bool:
    """Store the changed fields and the log's new entries, or nothing if the match has moved on.

    Nor is anything stored if a player has a subscription, since the outbox must then be written.
    It never waits for the match's row, since the entries' times would then be out of date.
    """
    if connection.vendor == "postgresql":
        return _save_in_one_statement(version, match, changed, entries)
    with transaction.atomic(savepoint=False):
        is_saved = update_unless_subscribed(match, changed, version=version)
        if is_saved:
            Move.objects.bulk_create(entries)
    return is_saved


def update_unless_subscribed(match: Match, changed: Fields, **conditions: object) -> bool:
    """The write itself asks, so that a match with no subscriber needs no further statement."""
    values = {field.attname: field.value_from_object(match) for field in changed}
    return bool(Match.objects.filter(~HAS_SUBSCRIBER, pk=match.pk, **conditions).update(**values))


def _save_in_one_statement(
    version: int, match: Match, changed: Fields, entries: list[Move]
) -> bool:
    logged = Move._meta.concrete_fields
    assignments = ", ".join(f'"{field.column}" = %s' for field in changed)
    columns = ", ".join(f'"{field.column}"' for field in logged)
    places = ", ".join(["%s"] * len(logged))
    steps = [
        "free AS (SELECT id FROM games_match WHERE id = %s AND version = %s"
        " AND NOT EXISTS (SELECT FROM games_seat JOIN players_subscription USING (player_id)"
        " WHERE match_id = games_match.id)"
        " FOR NO KEY UPDATE SKIP LOCKED)",
        f"saved AS (UPDATE games_match SET {assignments} WHERE id = (SELECT id FROM free))",
    ]
    values: list[Any] = [match.pk, version, *_values_of(match, changed)]
    for number, entry in enumerate(entries):
        steps.append(
            f"entry{number} AS (INSERT INTO games_move ({columns}) SELECT {places} FROM free)"
        )
        values += _values_of(entry, logged)
    with connection.cursor() as cursor:
        cursor.execute(f"WITH {', '.join(steps)} SELECT 1 FROM free", values)
        return bool(cursor.rowcount)


def _values_of(row: Model, fields: Fields) -> list[Any]:
    return [field.get_db_prep_save(field.value_from_object(row), connection) for field in fields]
