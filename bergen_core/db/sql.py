"""The only SQL written by hand: the few statements that every move runs.

Building a query costs the ORM several times what running it costs. These are built once, from
the models' own fields, and give and take ordinary model instances on SQLite and PostgreSQL.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.base import ModelState

from bergen_core.db import prepared

M = TypeVar("M", bound=Model)
N = TypeVar("N", bound=Model)


def select(model: type[M], by: str, value: object, *, joined: tuple[str, ...] = ()) -> list[M]:
    """`model.objects.filter(by=value).select_related(*joined)`, in no order."""
    connection = connections[DEFAULT_DB_ALIAS]
    plan = _select_plan(model, by, joined)
    wanted = _field(model, by).get_db_prep_value(value, connection)
    return plan.read(_fetch(connection, plan.statement, [wanted]), connection)


def select_beside(
    other: tuple[type[N], str, str], model: type[M], by: str, value: object, joined: tuple[str, ...]
) -> tuple[list[M], N | None]:
    """`select`, and if that finds any, the one row of an `other` (model, unique field, text)."""
    connection = connections[DEFAULT_DB_ALIAS]
    plan = _select_plan(model, by, joined, other[:2])
    wanted = _field(model, by).get_db_prep_value(value, connection)
    rows = _fetch(connection, plan.statement, [other[2], wanted])
    assert plan.beside
    is_found = rows and rows[0][plan.beside.span.start] is not None
    return plan.read(rows, connection), plan.beside.read(rows[0], connection) if is_found else None


def insert(instance: Model, *, unless_present: bool = False) -> bool:
    """Add a row that has its own key. With `unless_present`, say whether it was new."""
    connection = connections[DEFAULT_DB_ALIAS]
    target, places, fields = _insert_plan(type(instance))
    conflict = "ON CONFLICT DO NOTHING" if unless_present else ""
    statement = f"{target} VALUES ({places}) {conflict} RETURNING 1"
    return bool(_fetch(connection, statement, _values(connection, instance, fields)))


def update(instance: Model, names: tuple[str, ...]) -> None:
    """`instance.save(update_fields=names)`."""
    connection = connections[DEFAULT_DB_ALIAS]
    statement, fields = _update_plan(type(instance), names)
    _fetch(connection, statement, _values(connection, instance, fields))


def advance(instance: Model, names: tuple[str, ...], version: int, rows: Sequence[Model]) -> bool:
    """Update `instance` and insert `rows`, all or nothing, if its stored version is `version`."""
    connection = connections[DEFAULT_DB_ALIAS]
    statement, fields = _update_plan(type(instance), names)
    statement += ' AND "version" = %s RETURNING 1'
    values = [*_values(connection, instance, fields), version]
    if connection.vendor != "postgresql":
        with transaction.atomic():
            return bool(_fetch(connection, statement, values)) and all(map(insert, rows))
    # One statement is its own transaction, which saves four round trips.
    statement = f"WITH advanced AS ({statement})"
    for number, row in enumerate(rows):
        target, places, fields = _insert_plan(type(row))
        statement += f", row{number} AS ({target} SELECT {places} FROM advanced)"
        values += _values(connection, row, fields)
    return bool(_fetch(connection, f"{statement} SELECT 1 FROM advanced", values))


def lock_row(model: type[Model], key: object) -> None:
    """Hold one row until the transaction ends. SQLite's single writer holds them all."""
    _on_postgresql(_lock_plan(model), key)


def lock_name(name: str) -> None:
    """Hold something that has no row until the transaction ends."""
    _on_postgresql("SELECT pg_advisory_xact_lock(%s)", zlib.crc32(name.encode()))


@contextmanager
def locked_name(name: str) -> Iterator[None]:
    """Like `lock_name`, for work that takes several transactions."""
    key = zlib.crc32(name.encode())
    _on_postgresql("SELECT pg_advisory_lock(%s)", key)
    try:
        yield
    finally:
        _on_postgresql("SELECT pg_advisory_unlock(%s)", key)


def _on_postgresql(statement: str, value: Any) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "postgresql":
        prepared.fetch(connection, statement, [value])


def _values(
    connection: BaseDatabaseWrapper, instance: Model, fields: Sequence["Field[Any, Any]"]
) -> list[Any]:
    return [
        field.get_db_prep_save(getattr(instance, field.attname), connection) for field in fields
    ]


def _fetch(connection: BaseDatabaseWrapper, statement: str, values: list[Any]) -> list[Any]:
    if connection.vendor == "postgresql":
        return prepared.fetch(connection, statement, values)
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return list(cursor.fetchall())


class _Columns(NamedTuple):
    """Where one model's fields lie in a row, and how each becomes a Python value."""

    model: Any
    names: list[str]
    span: slice
    converters: list[tuple[str, Callable[..., Any], Any]]

    def read(self, row: Sequence[Any], connection: Any) -> Any:
        # Filled as unpickling fills it, which takes a fraction of the time of `__init__`.
        instance = self.model.__new__(self.model)
        values = instance.__dict__
        values.update(zip(self.names, row[self.span], strict=True))
        for name, convert, column in self.converters:
            values[name] = convert(values[name], column, connection)
        instance._state = state = ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        return instance


class _Selection(NamedTuple):
    statement: str
    own: _Columns
    relations: list[tuple[Any, _Columns]]
    beside: _Columns | None

    def read(self, rows: list[Any], connection: BaseDatabaseWrapper) -> list[Any]:
        instances = [self.own.read(row, connection) for row in rows]
        for relation, columns in self.relations:
            related: dict[object, Model | None] = {None: None}
            for instance, row in zip(instances, rows, strict=True):
                key = getattr(instance, relation.attname)
                if key not in related:
                    related[key] = columns.read(row, connection)
                relation.set_cached_value(instance, related[key])
        return instances


@cache
def _select_plan(
    model: type[Model], by: str, joined: tuple[str, ...], other: tuple[Any, str] | None = None
) -> _Selection:
    connection = connections[DEFAULT_DB_ALIAS]
    selected: list[str] = []

    def columns_of(source: Any, alias: str) -> _Columns:
        start, fields, converters = len(selected), source._meta.concrete_fields, []
        for field in fields:
            selected.append(f'"{alias}"."{field.column}"')
            column = field.get_col(alias)
            steps = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
            converters += [(field.attname, step, column) for step in steps]
        names = [field.attname for field in fields]
        return _Columns(source, names, slice(start, len(selected)), converters)

    own = columns_of(model, "own")
    source, relations = f'"{model._meta.db_table}" own', []
    for name in joined:
        relation = _field(model, name)
        target = relation.related_model._meta
        relations.append((relation, columns_of(target.model, name)))
        source += (
            f' LEFT JOIN "{target.db_table}" "{name}"'
            f' ON "{name}"."{target.pk.column}" = own."{relation.column}"'
        )
    beside = None
    if other:
        beside, column = columns_of(other[0], "beside"), _field(*other).column
        source += f' LEFT JOIN "{other[0]._meta.db_table}" beside ON beside."{column}" = %s'
    where = f'own."{_field(model, by).column}" = %s'
    statement = f"SELECT {', '.join(selected)} FROM {source} WHERE {where}"
    return _Selection(statement, own, relations, beside)


@cache
def _insert_plan(model: Any) -> tuple[str, str, Sequence[Any]]:
    fields = model._meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns})', places, fields


@cache
def _lock_plan(model: Any) -> str:
    table, column = model._meta.db_table, model._meta.pk.column
    return f'SELECT 1 FROM "{table}" WHERE "{column}" = %s FOR NO KEY UPDATE'


@cache
def _update_plan(model: Any, names: tuple[str, ...]) -> tuple[str, Sequence[Any]]:
    fields, keys = [_field(model, name) for name in names], model._meta.pk_fields
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    where = " AND ".join(f'"{key.column}" = %s' for key in keys)
    return f'UPDATE "{model._meta.db_table}" SET {changes} WHERE {where}', [*fields, *keys]


def _field(model: type[Model], name: str) -> Any:
    return model._meta.get_field(name)
