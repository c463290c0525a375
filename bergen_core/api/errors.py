"""Turning any failure into an `application/problem+json` answer."""

import logging
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from django.core import exceptions as django_exceptions
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.serializers import as_serializer_error

from bergen_core.api.problems import Fault, Problem, invalid, invalid_fields
from bergen_core.api.renderers import to_json

logger = logging.getLogger(__name__)

MOST_ERRORS = 20
_CODES_OF_DRF = {
    401: "unauthenticated",
    403: "forbidden",
    404: "not_found",
    405: "method_not_allowed",
    429: "rate_limited",
    503: "unavailable",
}


def problem_response(problem: Problem) -> HttpResponse:
    status = problem.kind.status
    response = HttpResponse(
        to_json(problem.json()), content_type="application/problem+json", status=status
    )
    if problem.challenge:
        response["WWW-Authenticate"] = problem.challenge
    if problem.retry_after:
        response["Retry-After"] = problem.retry_after
    return response


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    """DRF's exception handler."""
    return problem_response(as_problem(error))


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError() | django_exceptions.ValidationError():
            faults = _flattened(as_serializer_error(error), ())
            return invalid_fields(dict(islice(faults, MOST_ERRORS)))
        case exceptions.ParseError():
            return Problem("malformed_json", str(error))
        case exceptions.NotAuthenticated():
            return Problem(
                "unauthenticated",
                _(
                    "Send `Authorization: Bearer TOKEN`. POST /api/v1/guests/ gives a "
                    "token at once."
                ),
            )
        case exceptions.APIException(status_code=status) if status in _CODES_OF_DRF:
            wait = getattr(error, "wait", None)
            return Problem(_CODES_OF_DRF[status], str(error), retry_after=wait)
        case exceptions.APIException(status_code=status) if status < 500:
            return invalid("request", "unreadable_request", str(error))
        case Http404():
            return Problem("not_found")
        case django_exceptions.PermissionDenied():
            return Problem("forbidden")
        case django_exceptions.SuspiciousOperation() | django_exceptions.BadRequest():
            return _unreadable_request()
        case OperationalError() | InterfaceError():
            logger.warning("the database is unavailable", exc_info=error)
            return Problem(
                "unavailable", _("The database is away. Try again shortly."), retry_after=1
            )
    logger.error("a request failed", exc_info=error)
    return Problem("server_error")


def _flattened(detail: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[Fault]]]:
    if isinstance(detail, Mapping):
        for name, inner in detail.items():
            yield from _flattened(inner, path if name == "non_field_errors" else (*path, str(name)))
    elif detail and all(isinstance(message, str) for message in detail):
        yield ".".join(path) or "body", [Fault(message.code, str(message)) for message in detail]
    else:
        yield from _flattened(dict(enumerate(detail)), path)


def _unreadable_request() -> Problem:
    return invalid(
        "request", "unreadable_request", _("The Host header or the query string is not acceptable.")
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(_unreadable_request())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(Problem("not_found", _("Nothing is here. /api/v1/ lists the routes.")))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(Problem("server_error"))
