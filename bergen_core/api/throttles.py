from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from bergen_core.api import rates
from bergen_core.realtime import long_poll


class RequestThrottle(BaseThrottle):
    """Counts each request once, however often it is woken. The refusal names the limit."""

    def allow_request(self, request: Request, view: object) -> bool:
        if long_poll.poll_context(request).reason == "first":
            rates.spend(rates.request_rates(request))
        return True
