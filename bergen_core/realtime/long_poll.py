"""How a view asks the ASGI edge to hold a request, which then takes no thread, and ask again."""

from collections.abc import Hashable
from typing import Any, Literal, NamedTuple

from django.dispatch import Signal
from django.http import HttpResponse
from rest_framework.request import Request

from bergen_core.realtime.topics import Versions

POLL_CONTEXT_KEY = "bergen.poll_context"
MAX_WAIT_SECONDS = 60

# Sent now and then, on a thread that may use the database, with the `user_ids` of those held.
users_waiting = Signal()


class PollContext(NamedTuple):
    """Why the edge is calling, and the `resume` of the hold before."""

    reason: Literal["first", "woken", "expired"] = "first"
    resume: Any = None


class Hold(NamedTuple):
    # Topics to wake on. The edge compares each version with the database in case a notice is lost.
    versions: Versions
    # None for a stream: each answer's body is sent on, and the hold never runs out.
    seconds: float | None
    resume: Hashable
    # Later answers do not depend on the caller, so one read may serve everyone.
    shared: bool


class HeldResponse(HttpResponse):
    hold: Hold


def asking(request: Request) -> PollContext:
    context: PollContext = request.META.get(POLL_CONTEXT_KEY, PollContext())
    return context


def may_hold(request: Request, seconds: float) -> bool:
    """Never without the edge, as under `runserver`: a wait is then answered at once."""
    return seconds > 0 and POLL_CONTEXT_KEY in request.META and asking(request).reason != "expired"


def held(
    request: Request,
    versions: Versions,
    seconds: float | None,
    *,
    resume: Hashable = None,
    shared: bool = False,
) -> HeldResponse:
    response = HeldResponse()
    response.hold = Hold(versions, seconds, resume, shared)
    return response
