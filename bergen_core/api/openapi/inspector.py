"""What an operation gets without saying it: its words from the docstring, and its errors."""

import inspect
from collections.abc import Iterable
from itertools import groupby
from typing import Any

import msgspec
from drf_spectacular import openapi

from bergen_core.api import schemas
from bergen_core.api.openapi.extensions import schema_of
from bergen_core.api.openapi.helpers import REFUSALS_KEY, Schema
from bergen_core.api.problems import KINDS, Problem, invalid
from bergen_core.api.serializers import StrictSerializer
from bergen_core.api.views import query_serializer_of

# Any call can carry a wrong token or too long a body, or meet a fault.
_EVERYWHERE = ("unauthenticated", "too_large", "server_error", "unavailable")
_RETRY_AFTER = {"Retry-After": {"required": True, "schema": {"type": "integer", "minimum": 0}}}
_ERROR_HEADERS = {
    401: {"WWW-Authenticate": {"required": True, "schema": {"type": "string"}}},
    403: {"WWW-Authenticate": {"required": False, "schema": {"type": "string"}}},
    429: _RETRY_AFTER,
    503: _RETRY_AFTER,
}


class AutoSchema(openapi.AutoSchema):
    def get_summary(self) -> str:
        return self._docstring()[0].removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        return self._docstring()[2]

    def get_override_parameters(self) -> list[Any]:
        serializer = query_serializer_of(self.view, self.method)
        return [serializer] if serializer else []

    def get_request_serializer(self) -> Any:
        """No body, unless `@extend_schema` names one."""
        return None

    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        if operation := super().get_operation(*args, **kwargs):
            operation.setdefault("security", [])
            self._complete_body(operation)
            operation["responses"] |= self._error_responses(self._error_codes(operation))
        return operation

    def _docstring(self) -> tuple[str, str, str]:
        return (inspect.getdoc(getattr(self.view, self.method.lower())) or "").partition("\n\n")

    def _complete_body(self, operation: Schema) -> None:
        body = self.get_request_serializer()
        if not (isinstance(body, type) and issubclass(body, StrictSerializer)):
            return
        if self.method == "DELETE":
            # drf-spectacular gives that method no body.
            content = {"schema": self.resolve_serializer(body, "request").ref}
            operation["requestBody"] = {"content": {"application/json": content}}
        operation["requestBody"]["required"] = not body(data={}).is_valid()

    def _error_codes(self, operation: Schema) -> set[str]:
        parameters = operation.get("parameters", [])
        places = {parameter["in"] for parameter in parameters}
        reads_body = "requestBody" in operation or self.method in ("POST", "PUT")
        implied = {
            "malformed_json": reads_body,
            "invalid": reads_body or (self.method == "GET" and self.path.startswith("/api/")),
            "not_found": "path" in places,
            "idempotency_key_reused": any(one["name"] == "Idempotency-Key" for one in parameters),
            "insufficient_scope": any(any(way.values()) for way in operation["security"]),
            "rate_limited": self.view.throttle_classes,
        }
        own = operation.pop(REFUSALS_KEY, ())
        return {*own, *_EVERYWHERE, *(code for code, applies in implied.items() if applies)}

    def _error_responses(self, codes: Iterable[str]) -> Schema:
        """One for each status, with an example under the name of each of its codes."""
        responses = {}
        ordered = sorted(codes, key=lambda code: (KINDS[code].status, code))
        for status, group in groupby(ordered, lambda code: KINDS[code].status):
            alike = list(group)
            lines = [f"- [`{code}`](/docs/errors#{code}): {KINDS[code].title}." for code in alike]
            content = {
                "schema": schema_of(schemas.Problem, self.registry),
                "examples": {code: {"$ref": f"#/components/examples/{code}"} for code in alike},
            }
            responses[str(status)] = {
                "description": "\n".join(lines),
                "headers": _ERROR_HEADERS.get(status, {}),
                "content": {"application/problem+json": content},
            }
        return responses


def list_error_codes(result: Schema, **_: Any) -> Schema:
    """A postprocessing hook: every code, and the example that operations link to."""
    problems = {code: Problem(code) for code in sorted(KINDS)}
    problems["invalid"] = invalid("limit", "invalid", "A valid integer is required.")
    result["components"]["schemas"]["ErrorCode"]["enum"] = list(problems)
    result["components"]["examples"] = {
        code: {"summary": code, "value": msgspec.to_builtins(problem.json())}
        for code, problem in problems.items()
    }
    return result
