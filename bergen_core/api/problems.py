"""Every refusal that the service can give, and the exception that carries one."""

from typing import Any, NamedTuple


class Kind(NamedTuple):
    status: int
    title: str
    advice: str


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
    "bad_credentials": Kind(401, "Wrong name or password", "Check both, and try again."),
    "not_seated": Kind(403, "You have no seat here", "Join the match first, or only watch it."),
    "account_required": Kind(
        403, "Guests cannot do this", "Set a username and a password with `PATCH me/`."
    ),
    "blocked": Kind(403, "You are blocked", "That player does not want to play you."),
    "hints_not_allowed": Kind(
        403, "No hints here", "Hints are for unrated matches against the computer alone."
    ),
    "not_found": Kind(404, "Not found", "Nothing is here, or it is private to other people."),
    "method_not_allowed": Kind(
        405, "Method not allowed", "The `Allow` header lists this route's methods."
    ),
    "username_taken": Kind(409, "That name is taken", "Choose another username."),
    "no_free_seat": Kind(409, "No seat is free", "The seats left are kept for invited players."),
    "match_not_waiting": Kind(
        409, "The match is not waiting", "It has been dealt or cancelled. Find another."
    ),
    "match_not_active": Kind(
        409, "The match is not being played", "It has not started, or is over. Read it again."
    ),
    "match_not_finished": Kind(409, "The match is not finished", "Ask again when it is."),
    "stale_version": Kind(409, "The match has moved on", "Read the match and choose again."),
    "not_your_turn": Kind(409, "It is not your turn", "Wait for it with `?wait=25`."),
    "too_many_matches": Kind(
        409, "Too many matches", "Finish or leave a match, or wait for an invitation's answer."
    ),
    "too_large": Kind(413, "The body is too large", "Send 256 KB at most."),
    "tile_not_held": Kind(422, "You do not hold that tile", "Post one of `you.legal_moves`."),
    "must_lead": Kind(422, "Another tile must open", "Lead the tile in `you.legal_moves`."),
    "tile_does_not_fit": Kind(422, "That tile does not fit", "Choose another tile or end."),
    "end_required": Kind(422, "Name an end", "The tile fits both. Send `left` or `right`."),
    "must_play": Kind(422, "You must play", "Nobody draws or passes while a tile fits."),
    "must_draw": Kind(422, "You must draw", "Nobody passes while there is a tile to draw."),
    "boneyard_empty": Kind(422, "Nothing is left to draw", "Pass instead."),
    "idempotency_key_reused": Kind(
        422, "That key was used for another request", "Make a new key for each new request."
    ),
    "invalid_record": Kind(
        422, "The record is not valid", "`detail` names the first wrong field or move."
    ),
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
        self, code: str, detail: str = "", *, retry_after: int | None = None, **members: Any
    ) -> None:
        super().__init__(code)
        self.code = code
        self.kind = KINDS[code]
        self.detail = detail or self.kind.advice
        self.retry_after = retry_after
        self.members = members

    def json(self) -> dict[str, Any]:
        return {
            "type": f"/docs/errors#{self.code}",
            "title": self.kind.title,
            "status": self.kind.status,
            "code": self.code,
            "detail": self.detail,
            **self.members,
        }


def invalid(errors: dict[str, list[str]]) -> Problem:
    """The 400 that names each wrong field by its dotted path."""
    field, messages = next(iter(errors.items()))
    return Problem("invalid", f"{field}: {messages[0]}", errors=errors)
