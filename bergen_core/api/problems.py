"""The exception that carries a refusal, and the kinds of refusal that any route can give."""

from typing import Any, NamedTuple

from bergen_core.api import schemas


class Kind(NamedTuple):
    status: int
    title: str
    advice: str


# By code. Each app adds its own, from its `problems.py`.
KINDS = {
    "malformed_json": Kind(
        400, "The body is not JSON", "Send one JSON value, nested 20 levels deep at most."
    ),
    "invalid": Kind(
        400, "The request is not valid", "`errors` names each wrong field. Correct them."
    ),
    "unauthenticated": Kind(
        401, "A valid token is needed", "Send `Authorization: Bearer TOKEN`, or log in again."
    ),
    "forbidden": Kind(403, "You may not do this", "Ask the operator if you think that you should."),
    "not_found": Kind(404, "Not found", "Nothing is here, or it is private to other people."),
    "method_not_allowed": Kind(
        405, "Method not allowed", "The `Allow` header lists this route's methods."
    ),
    "too_large": Kind(413, "The body is too large", "Send 256 KB at most."),
    "rate_limited": Kind(429, "Too many requests", "Wait for `Retry-After` seconds."),
    "server_error": Kind(
        500, "The service failed", "Try again. If it lasts, give the operator `X-Request-ID`."
    ),
    "unavailable": Kind(
        503, "The service is unavailable", "Send the same request after `Retry-After` seconds."
    ),
}


class Problem(Exception):
    """A refusal. `detail` says what was wrong and what to do, and names no hidden tile."""

    def __init__(
        self,
        code: str,
        detail: str = "",
        *,
        retry_after: int | None = None,
        challenge: str | None = None,
        **members: Any,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.kind = KINDS[code]
        self.detail = detail or self.kind.advice
        self.retry_after = retry_after
        # For `WWW-Authenticate`, which every 401 must have.
        self.challenge = challenge or ("Bearer" if self.kind.status == 401 else None)
        self.members = members

    def json(self) -> schemas.Problem:
        return schemas.Problem(
            type=f"/docs/errors#{self.code}",
            title=self.kind.title,
            status=self.kind.status,
            code=self.code,
            detail=self.detail,
            **self.members,
        )


def invalid(errors: dict[str, list[str]]) -> Problem:
    """The 400 that names each wrong field by its dotted path."""
    field, messages = next(iter(errors.items()))
    return Problem("invalid", f"{field}: {messages[0]}", errors=errors)
