"""The base of every route."""

from typing import Any

from django.utils.functional import cached_property
from rest_framework.request import Request
from rest_framework.views import APIView

from bergen_core.api import rates
from bergen_core.api.parsers import MAX_BODY_BYTES, read_json
from bergen_core.api.problems import Problem
from bergen_core.api.serializers import Form, Query, validated
from bergen_core.realtime import long_poll


class ApiView(APIView):
    rate_limited = True
    # OPTIONS is for CORS alone.
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        reason = long_poll.asking(request).reason
        if reason == "crowded":
            detail = "You hold too many waiting connections. Close some, or wait on the inbox."
            raise Problem("rate_limited", detail, retry_after=5)
        if reason == "first" and self.rate_limited:
            rates.spend(rates.request_rates(request))
        if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BODY_BYTES:
            raise Problem("too_large")
        super().initial(request, *args, **kwargs)

    def check_permissions(self, request: Request) -> None:
        # A method that does not exist is a 405, with or without a token.
        if request.method in self.allowed_methods:
            super().check_permissions(request)

    @cached_property
    def sent(self) -> Any:
        """The body as JSON, whatever its Content-Type says."""
        return read_json(self.request.body)

    def body(self, form: type[Form]) -> dict[str, Any]:
        return validated(form, self.sent)

    def query(self, form: type[Query]) -> dict[str, Any]:
        given = {name: value for name, value in self.request.query_params.items() if value}
        return validated(form, given)
