"""The exception that carries a refusal, and the kinds of refusal that any route can give."""

from typing import Any, NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bergen_core.api import schemas


class Kind(NamedTuple):
    """Its words are in English, and are translated when they are used."""

    status: int
    title: str
    advice: str


# By code. Each app adds its own, from its `problems.py`.
KINDS = {
    "malformed_json": Kind(
        400,
        gettext_noop("The body is not JSON"),
        gettext_noop("Send one JSON value, nested 20 levels deep at most."),
    ),
    "invalid": Kind(
        400,
        gettext_noop("The request is not valid"),
        gettext_noop(
            "`errors` has messages for each wrong field, and `error_codes` has their codes."
        ),
    ),
    "unauthenticated": Kind(
        401,
        gettext_noop("A valid token is needed"),
        gettext_noop("Send `Authorization: Bearer TOKEN`, or log in again."),
    ),
    "forbidden": Kind(
        403,
        gettext_noop("You may not do this"),
        gettext_noop("Ask the operator if you think that you should."),
    ),
    "not_found": Kind(
        404,
        gettext_noop("Not found"),
        gettext_noop("Nothing is here, or it is private to other people."),
    ),
    "method_not_allowed": Kind(
        405,
        gettext_noop("Method not allowed"),
        gettext_noop("The `Allow` header lists this route's methods."),
    ),
    "too_large": Kind(
        413, gettext_noop("The body is too large"), gettext_noop("Send 256 KB at most.")
    ),
    "rate_limited": Kind(
        429, gettext_noop("Too many requests"), gettext_noop("Wait for `Retry-After` seconds.")
    ),
    "server_error": Kind(
        500,
        gettext_noop("The service failed"),
        gettext_noop("Try again. If it lasts, give the operator `X-Request-ID`."),
    ),
    "unavailable": Kind(
        503,
        gettext_noop("The service is unavailable"),
        gettext_noop("Send the same request after `Retry-After` seconds."),
    ),
}

# What each code in an `invalid`'s `error_codes` means. Each app adds its own here too.
FAULT_CODES = {
    "required": "This is missing, and the call or another of its fields needs it.",
    "null": "This cannot be null.",
    "blank": "This text cannot be empty.",
    "empty": "This list cannot be empty.",
    "invalid": "This is not of the type or the form that the schema gives.",
    "invalid_choice": "This is not one of the words that the schema lists.",
    "not_a_list": "This must be a JSON array.",
    "not_an_object": "This must be a JSON object.",
    "min_length": "This has too few characters or items.",
    "max_length": "This has too many characters or items.",
    "min_value": "This number is too small.",
    "max_value": "This number is too large.",
    "max_string_length": "This number has too many digits.",
    "overflow": "This number is too large to be read.",
    "null_characters_not_allowed": "This text holds the character U+0000.",
    "surrogate_characters_not_allowed": "This text holds half a character.",
    "control_characters": "This must be one line of text, with no control characters.",
    "nothing_visible": "This text has nothing that can be seen.",
    "unknown_field": "The body has no such field.",
    "unknown_parameter": "The route has no such query parameter.",
    "repeated": "This, or an item in it, may be given only once.",
    "conflicting": "This contradicts another field.",
    "not_applicable": "This does not belong to the kind, type or format that was chosen.",
    "malformed_cursor": "This is not a cursor from a `next` link.",
    "malformed_time": "This cannot be read as a day or a time.",
    "ambiguous_time": "A `+` in this time could be a space or the sign of an offset.",
    "unreadable_request": "The request's line or one of its headers cannot be accepted.",
    "length_required": "A body needs a `Content-Length`.",
    "body_missing": "The body did not arrive, because the request asked for an `Upgrade`.",
    "websocket_required": "This route must be opened as a WebSocket.",
}


class Problem(Exception):
    """A refusal. `detail` says what was wrong and what to do, and names no hidden tile.

    Outside a request's or a socket's own work no language is active, so there it must be lazy.
    """

    def __init__(
        self,
        code: str,
        detail: str | Promise = "",
        *,
        retry_after: int | None = None,
        challenge: str | None = None,
        **members: Any,
    ) -> None:
        super().__init__(code)
        self.code = code
        self.kind = KINDS[code]
        self._detail = detail
        self.retry_after = retry_after
        # For `WWW-Authenticate`, which every 401 must have.
        self.challenge = challenge or ("Bearer" if self.kind.status == 401 else None)
        self.members = members

    @property
    def detail(self) -> str:
        return str(self._detail) or _(self.kind.advice)

    def json(self) -> schemas.Problem:
        return schemas.Problem(
            type=f"/docs/errors#{self.code}",
            title=_(self.kind.title),
            status=self.kind.status,
            code=self.code,
            detail=self.detail,
            **self.members,
        )


class Fault(NamedTuple):
    """One thing that is wrong with a field. Its code is one of `FAULT_CODES`."""

    code: str
    message: str


def invalid(field: str, code: str, message: str) -> Problem:
    return invalid_fields({field: [Fault(code, message)]})


def invalid_fields(faults: dict[str, list[Fault]]) -> Problem:
    """The 400 that names each wrong field by its dotted path."""
    first = next(iter(faults))
    return Problem(
        "invalid",
        f"{first}: {faults[first][0].message}",
        errors={field: [one.message for one in found] for field, found in faults.items()},
        error_codes={field: [one.code for one in found] for field, found in faults.items()},
    )
