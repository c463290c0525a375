"""The edge's end inside Django."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse

from bergen_core.api.errors import problem_response
from bergen_core.api.problems import invalid

REFUSAL_KEY = "bergen.refusal"
OUTCOME_KEY = "bergen.outcome"


class Outcome(NamedTuple):
    """What Django found out about a request."""

    route: str = "other"
    user_id: Hashable = None
    token_id: Hashable = None


def edge_bridge(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Gives the edge's refusals as answers, and tells the edge who was calling."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if refusal := request.META.get(REFUSAL_KEY):
            return problem_response(refusal)
        if "Transfer-Encoding" in request.headers and not request.META.get("CONTENT_LENGTH"):
            # Without the edge, Django would take a chunked body for an empty one.
            return problem_response(invalid({"request": ["Send the body with a Content-Length."]}))
        response = get_response(request)
        route = request.resolver_match.route if request.resolver_match else "other"
        token = getattr(request, "auth", None)
        request.META[OUTCOME_KEY] = (
            Outcome(route, request.user.pk, token.pk) if token else Outcome(route)
        )
        return response

    return middleware
