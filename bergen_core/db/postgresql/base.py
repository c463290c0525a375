import select
import time
from collections.abc import Callable
from typing import Any

import psycopg
from django.db.backends.base.base import NO_DB_ALIAS
from django.db.backends.postgresql import base
from psycopg import errors
from psycopg.pq import TransactionStatus

from bergen_core.db import deadlines

_REST_SECONDS = 1


class _Connection(psycopg.Connection[Any]):
    # After a silence nobody connects for a moment, so that a queue of requests is refused at once.
    resting_until = 0.0

    @classmethod
    def rest(cls) -> None:
        cls.resting_until = time.monotonic() + _REST_SECONDS

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """Every exchange with the server ends here. psycopg has no documented timeout."""
        if deadlines.this_thread.has_deadlines:
            timeout = timeout or deadlines.SILENCE_SECONDS
        try:
            return super().wait(gen, interval, timeout)
        except (errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout) as error:
            # A session that began read-only stays so, and a failover needs a new one too.
            self.close()
            raise psycopg.OperationalError(str(error)) from error
        except psycopg.OperationalError as error:
            if self.info.transaction_status != TransactionStatus.ACTIVE or error.sqlstate:
                raise
            self.close()
            self.rest()
            raise psycopg.OperationalError("the server has stopped answering") from error


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # That one creates and drops databases, which no transaction may do.
        if self.alias != NO_DB_ALIAS:
            self.execute_wrappers.append(self._within_deadlines)

    def get_new_connection(self, conn_params: dict[str, Any]) -> _Connection:
        if time.monotonic() < _Connection.resting_until:
            raise psycopg.OperationalError("the server did not answer a moment ago")
        try:
            opened = _Connection.connect(**conn_params)
        except errors.ConnectionTimeout:
            _Connection.rest()
            raise
        # What is read after taking a lock must be current, whatever the database's default.
        opened.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        return opened

    def is_usable(self) -> bool:
        """With no round trip: an idle connection is readable only if the server has ended it."""
        if self.connection is None or self.connection.closed:
            return False
        incoming = select.poll()
        incoming.register(self.connection.fileno(), select.POLLIN)
        return not incoming.poll(0)

    def _within_deadlines(
        self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any
    ) -> Any:
        is_first = self.connection.info.transaction_status == TransactionStatus.IDLE
        if many or not (is_first and deadlines.this_thread.has_deadlines):
            return execute(sql, params, many, context)
        # Behind a pooler a session's settings would be lost, so each transaction has its own.
        # They go in one message with its first statement, and cost no round trip.
        settings = (
            "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT"
            f" set_config('lock_timeout', '{deadlines.this_thread.lock_seconds}s', true),"
            f" set_config('statement_timeout', '{deadlines.STATEMENT_SECONDS}s', true),"
            " set_config('idle_in_transaction_session_timeout',"
            f" '{deadlines.SILENCE_SECONDS}s', true);"
        )
        cursor = execute(settings + sql, params, many, context)
        cursor.set_result(-1)
        return cursor
