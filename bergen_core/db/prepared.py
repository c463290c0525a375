"""Running a prepared statement on Django's PostgreSQL connection, in one call to libpq.

A cursor gives up the interpreter's lock about seven times for each statement, and under load
each of those is a switch of threads. This gives it up once.
"""

import itertools
import re
import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

import psycopg
from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg import abc, pq
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq.abc import PGresult

# Django replaces this with one written in Python.
_COMPILED_TIME_LOADER = psycopg.adapters.get_loader(
    psycopg.adapters.types["timestamptz"].oid, pq.Format.TEXT
)
_SUCCESSES = (pq.ExecStatus.COMMAND_OK, pq.ExecStatus.TUPLES_OK)


class _Prepared(NamedTuple):
    driver: psycopg.Connection[Any]
    name: bytes
    converter: abc.Transformer


class _ThisThread(threading.local):
    def __init__(self) -> None:
        self.statements: dict[str, _Prepared] = {}


_thread = _ThisThread()
_numbers = itertools.count()


def fetch(connection: BaseDatabaseWrapper, statement: str, values: Sequence[Any]) -> list[Any]:
    """The statement's rows. It joins Django's transaction, and fails with Django's errors."""
    if connection.connection is None:
        connection.ensure_connection()
    if connection.queries_logged:
        connection.queries_log.append({"sql": statement, "time": "0"})
    driver = connection.connection
    with connection.wrap_database_errors:
        # psycopg opens a transaction only when it runs a statement itself.
        if not driver.autocommit and driver.pgconn.transaction_status == pq.TransactionStatus.IDLE:
            _checked(driver.pgconn.exec_(b"BEGIN"))
        prepared = _thread.statements.get(statement)
        if prepared is None or prepared.driver is not driver:
            prepared = _thread.statements[statement] = _prepare(driver, statement)
        dumped = prepared.converter.dump_sequence(values, [PyFormat.TEXT] * len(values))
        result = _checked(driver.pgconn.exec_prepared(prepared.name, dumped))
    prepared.converter.set_pgresult(result, set_loaders=False)
    return prepared.converter.load_rows(0, result.ntuples, tuple)


def _prepare(driver: psycopg.Connection[Any], statement: str) -> _Prepared:
    name, places = b"bergen_%d" % next(_numbers), itertools.count(1)
    _checked(
        driver.pgconn.prepare(name, re.sub("%s", lambda _: f"${next(places)}", statement).encode())
    )
    context = driver.cursor()
    assert _COMPILED_TIME_LOADER
    context.adapters.register_loader("timestamptz", _COMPILED_TIME_LOADER)
    converter = Transformer(context)
    columns = _checked(driver.pgconn.describe_prepared(name))
    converter.set_loader_types([columns.ftype(n) for n in range(columns.nfields)], pq.Format.TEXT)
    return _Prepared(driver, name, converter)


def _checked(result: PGresult) -> PGresult:
    if result.status in _SUCCESSES:
        return result
    message = result.get_error_message()
    # With no code, it was the connection that failed.
    code = result.error_field(pq.DiagnosticField.SQLSTATE)
    raise (psycopg.errors.lookup(code.decode()) if code else psycopg.OperationalError)(message)
