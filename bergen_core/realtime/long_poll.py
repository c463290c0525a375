"""How a view asks the ASGI edge to hold a request, which then takes no thread, and ask again."""

from typing import Literal, NamedTuple

from django.conf import settings
from django.http import HttpResponse
from rest_framework.request import Request

from bergen_core.api.rates import address_of
from bergen_core.realtime.notices import topic

POLL_CONTEXT_KEY = "bergen.asking"
MAX_WAIT_SECONDS = 60
HELD_BY_TOKEN = 100
HELD_BY_ADDRESS = 500


class PollContext(NamedTuple):
    """Why the edge is calling, and the `resume` of the hold before."""

    reason: Literal["first", "woken", "expired", "crowded"] = "first"
    resume: int | None = None


class Hold(NamedTuple):
    # Topics to wake on. The edge compares each stamp with the database in case a notice is lost.
    stamps: dict[str, int]
    # None for a stream: each answer's body is sent on, and the hold never runs out.
    seconds: float | None
    resume: int | None
    # Later answers do not depend on the caller, so one read may serve everyone.
    shared: bool
    token_topic: str | None
    # How many held connections each of the caller's identities may have.
    allowances: dict[str, int]


class HeldResponse(HttpResponse):
    hold: Hold


def asking(request: Request) -> PollContext:
    asked: PollContext = request.META.get(POLL_CONTEXT_KEY, PollContext())
    return asked


def may_hold(request: Request, seconds: float) -> bool:
    return seconds > 0 and asking(request).reason != "expired"


def held(
    request: Request,
    stamps: dict[str, int],
    seconds: float | None,
    *,
    resume: int | None = None,
    shared: bool = False,
) -> HeldResponse:
    token_topic = topic("token", request.auth.pk) if request.auth else None
    allowances = {}
    if settings.RATE_LIMITS:
        allowances[address_of(request)] = HELD_BY_ADDRESS
        if token_topic:
            allowances[token_topic] = HELD_BY_TOKEN
    response = HeldResponse()
    response.hold = Hold(stamps, seconds, resume, shared, token_topic, allowances)
    return response
