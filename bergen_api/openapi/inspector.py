"""Joins each route to its description in `operations`."""

import re
from typing import Any

from drf_spectacular.drainage import warn
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry

from bergen_api.openapi import headers
from bergen_api.openapi.operation import Operation
from bergen_api.openapi.operations import OPERATIONS, TAG_OF
from bergen_api.openapi.requests import query_parameters
from bergen_api.openapi.responses import answer_response, error_responses
from bergen_api.openapi.shapes import Schema, ref
from bergen_core.api.serializers import Form
from games.api.acting import ActingView

# Any call can carry a wrong token or too long a body, or meet a fault.
_EVERYWHERE = ("unauthenticated", "too_large", "server_error", "unavailable")


class Inspector(AutoSchema):
    def get_operation(
        self, path: str, path_regex: str, path_prefix: str, method: str, registry: ComponentRegistry
    ) -> Schema | None:
        self.path, self.method, self.registry = path, method, registry
        route = f"{method} {path}"
        if route not in OPERATIONS:
            warn(f"{route} is not described in bergen_api/openapi/operations/.")
            return None
        operation = OPERATIONS[route]
        parts = {
            "operationId": operation.id,
            "tags": [TAG_OF[route]],
            "summary": operation.summary,
            "description": operation.description,
            "parameters": self._parameters(operation),
            "requestBody": self._body(operation),
            "responses": self._responses(operation),
        }
        filled = {name: part for name, part in parts.items() if part}
        return {**filled, "security": self._security(operation)}

    @property
    def _takes_key(self) -> bool:
        return self.method == "POST" and isinstance(self.view, ActingView)

    def _parameters(self, operation: Operation) -> list[Schema]:
        sent = [*operation.headers, *(["Idempotency-Key"] if self._takes_key else [])]
        return [
            *(
                {"name": name, "in": "path", "required": True, **headers.IN_PATHS[name]}
                for name in re.findall(r"{(\w+)}", self.path)
            ),
            *(query_parameters(self, operation.query) if operation.query else []),
            *({"name": name, "in": "header", **headers.SENT[name]} for name in sent),
        ]

    def _body(self, operation: Operation) -> Schema | None:
        body = operation.body
        if body is None or body is Form:
            return None
        schema = (
            ref(body) if isinstance(body, str) else self.resolve_serializer(body(), "request").ref
        )
        examples = {
            re.sub(r"\W+", "_", title.lower()): {"summary": title, "value": value}
            for title, value in operation.examples.items()
        }
        return {
            "required": isinstance(body, str) or not body(data={}).is_valid(),
            "content": {"application/json": {"schema": schema, "examples": examples}},
        }

    def _responses(self, operation: Operation) -> Schema:
        implied = {
            "malformed_json": operation.body,
            "invalid": operation.body or operation.query,
            "not_found": "{" in self.path,
            "idempotency_key_reused": self._takes_key,
            "rate_limited": getattr(self.view, "rate_limited", False),
        }
        codes = {*operation.errors, *_EVERYWHERE, *(code for code in implied if implied[code])}
        replayed = ["Idempotent-Replayed"] if self._takes_key else []
        answers = {
            str(status): answer_response(answer, replayed)
            for status, answer in operation.answers.items()
        }
        return answers | error_responses(codes)

    def _security(self, operation: Operation) -> list[dict[str, Any]]:
        view = self.view
        # The generator's stand-in request has no token.
        if not all(rule.has_permission(view.request, view) for rule in view.get_permissions()):
            return [{"bearer": []}]
        return [] if operation.ignores_caller else [{"bearer": []}, {}]
