"""Reading JSON as people send and save it."""

import json
import math
from collections.abc import Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _
from rest_framework.parsers import BaseParser

from bergen_core.api.problems import Problem
from bergen_core.api.renderers import to_json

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
        return read_json(stream.read())


def read_json(raw: bytes) -> Any:
    """Nothing at all is `{}`."""
    try:
        value = json.loads(raw, parse_constant=_refuse_constant, parse_float=_finite)
        # `json` lets half a character through, which could be neither stored nor sent back.
        to_json(value)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            return {}
        raise Problem("malformed_json", _described(error)) from None
    except UnicodeDecodeError:
        raise Problem("malformed_json", _("The body is not UTF-8 text. Send JSON.")) from None
    except UnicodeEncodeError:
        raise Problem("malformed_json", _("The body has half a character.")) from None
    except RecursionError:
        raise _too_deep() from None
    except ValueError:
        raise Problem(
            "malformed_json", _("The body has a number that is too long, or too large.")
        ) from None
    if _is_too_deep(value):
        raise _too_deep()
    return value


def _too_deep() -> Problem:
    return Problem(
        "malformed_json", _("The body nests more than {most} levels deep.").format(most=MAX_NESTING)
    )


def _refuse_constant(name: str) -> NoReturn:
    raise Problem(
        "malformed_json", _("The body is not JSON, which has no {name}.").format(name=name)
    )


def _finite(text: str) -> float:
    if math.isinf(number := float(text)):
        raise ValueError
    return number


def _described(error: json.JSONDecodeError) -> str:
    if error.msg == "Extra data" and error.doc.startswith("{", error.pos):
        return _(
            "The body has more than one JSON object: a second starts on line {line}. "
            "Send one in each request, so for an export, one record at a time."
        ).format(line=error.lineno)
    return _("The body is not JSON at line {line}, column {column}: {why}.").format(
        line=error.lineno, column=error.colno, why=error.msg.removesuffix(" at")
    )


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _depth in range(MAX_NESTING):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
        if not level:
            return False
    return any(isinstance(item, dict | list) for item in level)
