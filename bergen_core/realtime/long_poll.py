"""How a view asks the ASGI edge to hold a request, which then takes no thread, and ask again."""

from collections.abc import Callable, Hashable
from typing import Any, Literal, NamedTuple

from django.dispatch import Signal
from django.http import HttpResponse
from msgspec import Struct
from rest_framework.request import Request

from bergen_core.api.renderers import tagged
from bergen_core.realtime.topics import Versions, topic_versions_of

POLL_CONTEXT_KEY = "bergen.poll_context"
MAX_WAIT_SECONDS = 60

# Sent now and then, on a thread that may use the database, with the `user_ids` of those held.
users_waiting = Signal()


class PollContext(NamedTuple):
    """Why the edge is calling, and the `resume` of the hold before."""

    reason: Literal["first", "woken", "expired"] = "first"
    resume: Any = None
    # The topics for which a notice has named a later version than the hold's, each with that.
    news: frozenset[tuple[str, float]] = frozenset()


class Hold(NamedTuple):
    # Topics to wake on. The edge compares each version with the database in case a notice is lost.
    versions: Versions
    # None for a stream: each answer's body is sent on, and the hold never runs out.
    seconds: float | None
    resume: Hashable = None
    # Later answers do not depend on the caller, so one read may serve everyone.
    shared: bool = False
    # For a write: the path to GET from now on, so that waking never repeats it. Should that GET
    # fail, the write's own answer is sent.
    then_get: str | None = None
    # Given the news, on the event loop: the answer, the next hold, or None to ask the view again.
    revisit: "Callable[[frozenset[tuple[str, float]]], Struct | Hold | None] | None" = None


def poll_context(request: Request) -> PollContext:
    context: PollContext = request.META.get(POLL_CONTEXT_KEY, PollContext())
    return context


def may_hold(request: Request, seconds: float) -> bool:
    """Never without the edge, as under `runserver`: a wait is then answered at once."""
    has_edge = POLL_CONTEXT_KEY in request.META
    return seconds > 0 and has_edge and poll_context(request).reason != "expired"


def held(hold: Hold, response: HttpResponse | None = None) -> HttpResponse:
    """`response` is what stands so far: a stream's next events, or the answer to a write."""
    response = response or HttpResponse()
    response.hold = hold  # type: ignore[attr-defined]
    return response


def tagged_or_held(
    request: Request, topic: str, seconds: float, read: Callable[[], Struct]
) -> HttpResponse:
    """What `read` gives, with its ETag. If the caller has that already, a wait on `topic`."""
    # Read first, so that a change in between makes these stale, and not the answer.
    versions = topic_versions_of([topic]) if may_hold(request, seconds) else None
    response = tagged(request, read())
    if versions and response.status_code == 304:
        return held(Hold(versions, seconds))
    return response
