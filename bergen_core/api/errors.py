"""Turning any failure into an `application/problem+json` answer."""

import logging
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from rest_framework import exceptions

from bergen_core.api.problems import Problem, invalid
from bergen_core.api.renderers import to_json

logger = logging.getLogger(__name__)


def problem_response(problem: Problem) -> HttpResponse:
    status = problem.kind.status
    response = HttpResponse(
        to_json(problem.json()), content_type="application/problem+json", status=status
    )
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if problem.retry_after:
        response["Retry-After"] = problem.retry_after
    return response


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    """DRF's exception handler."""
    return problem_response(_as_problem(error, context["request"].method))


def _as_problem(error: Exception, method: str) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, exceptions.NotAuthenticated):
        return Problem(
            "unauthenticated",
            "Send `Authorization: Bearer TOKEN`. POST /api/v1/guests/ gives a token at once.",
        )
    if isinstance(error, exceptions.MethodNotAllowed):
        return Problem("method_not_allowed", f"This route has no {method}. See the Allow header.")
    if isinstance(error, SuspiciousOperation):
        return _unreadable_request()
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("the database is unavailable", exc_info=error)
        return Problem("unavailable", "The database is away. Try again shortly.", retry_after=1)
    logger.error("a request failed", exc_info=error)
    return Problem("server_error")


def _unreadable_request() -> Problem:
    return invalid({"request": ["The Host header or the query string is not acceptable."]})


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(_unreadable_request())


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_response(Problem("not_found", "Nothing is here. /api/v1/ lists the routes."))


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_response(Problem("server_error"))
