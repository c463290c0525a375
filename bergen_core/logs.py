"""Log lines as JSON, with the request's id and never a token or a hidden tile."""

import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

from django.db import Error as DatabaseError

from bergen_core.api.renderers import to_json
from bergen_core.times import rfc3339

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    """Further members come from `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": rfc3339(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage().encode(errors="replace").decode(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = _described(error)
            if record.levelno >= logging.ERROR:
                frames = traceback.extract_tb(error.__traceback__)
                line["traceback"] = [f"{at.filename}:{at.lineno} {at.name}" for at in frames]
        return to_json(line).decode()


def _described(error: BaseException) -> str:
    # An exception's text may quote a tile or a seed, and a database's later lines quote the row.
    if isinstance(error, DatabaseError | OSError | ImportError):
        return f"{type(error).__name__}: {(str(error).splitlines() or [''])[0]}"
    return type(error).__name__
