"""Reading JSON as people send and save it."""

import json
from collections.abc import Mapping
from typing import IO, Any

import orjson
from rest_framework.parsers import BaseParser

from bergen_core.api.problems import Problem

MAX_BODY_BYTES = 256 * 1024
MAX_NESTING = 20


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        return _read_json(stream.read())


def _read_json(raw: bytes) -> Any:
    """The value in UTF-8, UTF-16 or UTF-32, with or without a BOM. Nothing at all is `{}`."""
    try:
        text = raw.decode(json.detect_encoding(raw))
        value = orjson.loads(text.rstrip() or "{}")
    except UnicodeDecodeError:
        raise Problem("malformed_json", "The body is not UTF-8 text. Send JSON.") from None
    except orjson.JSONDecodeError as error:
        if _is_second_object_at(text, error.pos):
            detail = (
                f"The body has more than one JSON object: a second starts on line {error.lineno}. "
                "Send one in each request, so for an export, one record at a time."
            )
            raise Problem("malformed_json", detail) from None
        where = f"line {error.lineno}, column {error.colno}"
        raise Problem("malformed_json", f"The body is not JSON at {where}: {error.msg}.") from None
    if _is_too_deep(value):
        raise Problem("malformed_json", f"The body nests more than {MAX_NESTING} levels deep.")
    return value


def _is_second_object_at(text: str, position: int) -> bool:
    try:
        return text.startswith("{", position) and isinstance(orjson.loads(text[:position]), dict)
    except orjson.JSONDecodeError:
        return False


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
        if not level:
            return False
    return any(isinstance(item, dict | list) for item in level)
