import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import OperationalError
from django.db.backends.sqlite3 import base

from bergen_core.db import deadlines

_WRITES = ("BEGIN", "INSERT", "UPDATE", "DELETE")
# SQLite has one writer, and its own waiting is unfair: without these, some writers starve.
_writer = threading.Lock()
# Held while waiting for `_writer`, so that whoever gives that up cannot take it straight back.
_next_in_line = threading.Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _is_writer = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_turn)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # A command connects before anything else does, and prints these without a traceback.
        if sqlite3.sqlite_version_info < (3, 35):
            raise CommandError(
                f"Bergen needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
                "Use another Python, or set DATABASE_URL to a PostgreSQL database."
            )
        file = Path(self.settings_dict["NAME"])
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(
                f"Cannot make {file.parent}: {error.strerror}. Check BERGEN_DATA_DIR."
            ) from None
        # One that was copied here may be open to other users, and it holds every hidden tile.
        for ending in ("", "-wal", "-shm", "-journal"):
            with suppress(OSError):
                Path(f"{file}{ending}").chmod(0o600)
        if deadlines.this_thread.has_deadlines:
            conn_params["timeout"] = deadlines.STATEMENT_SECONDS
        return super().get_new_connection(conn_params)

    def commit(self) -> None:
        super().commit()
        self._give_way()

    def rollback(self) -> None:
        super().rollback()
        self._give_way()

    def close(self) -> None:
        super().close()
        self._give_way()

    def _in_turn(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if self._is_writer or not sql.startswith(_WRITES):
            return execute(sql, *arguments)
        self._wait_for_turn()
        try:
            return execute(sql, *arguments)
        finally:
            if not self.connection.in_transaction:
                self._give_way()

    def _wait_for_turn(self) -> None:
        if _next_in_line.acquire(timeout=deadlines.STATEMENT_SECONDS):
            self._is_writer = _writer.acquire(timeout=deadlines.STATEMENT_SECONDS)
            _next_in_line.release()
        if not self._is_writer:
            raise OperationalError("another thread has been writing for too long")

    def _give_way(self) -> None:
        if self._is_writer:
            self._is_writer = False
            _writer.release()
