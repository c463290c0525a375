"""The edge's end inside Django."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from bergen_core.api.errors import problem_response
from bergen_core.api.problems import invalid

REFUSAL_KEY = "bergen.refusal"
IDENTITY_KEY = "bergen.identity"
LOGGED_USER_KEY = "bergen.logged_user"


class Identity(NamedTuple):
    user_id: Hashable
    token_id: Hashable


def edge_bridge(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Gives the edge's refusals as answers, and tells the edge who was calling."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(REFUSAL_KEY):
            return problem_response(refusal)
        if "Transfer-Encoding" in request.headers and not request.META.get("CONTENT_LENGTH"):
            # Without the edge, Django would take a chunked body for an empty one.
            return problem_response(
                invalid("request", "length_required", _("Send the body with a Content-Length."))
            )
        response = get_response(request)
        if token := getattr(request, "auth", None):
            request.META[IDENTITY_KEY] = Identity(request.user.pk, token.pk)
        return response

    return middleware


def log_as(request: HttpRequest, user_id: Hashable) -> None:
    """Name the caller in the request's log line."""
    request.META[LOGGED_USER_KEY] = user_id
