"""The base of every route."""

from typing import Any

from django.http import QueryDict
from rest_framework.request import Request
from rest_framework.views import APIView

from bergen_core.api.parsers import MAX_BODY_BYTES
from bergen_core.api.problems import Problem
from bergen_core.api.serializers import QuerySerializer, StrictSerializer, validated


class ApiView(APIView):
    # OPTIONS is for CORS alone.
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BODY_BYTES:
            raise Problem("too_large")
        super().initial(request, *args, **kwargs)

    def perform_authentication(self, request: Request) -> None:
        # Throttled first, or guessing tokens would be free.
        super().check_throttles(request)
        super().perform_authentication(request)

    def check_throttles(self, request: Request) -> None:
        """Done already, before authentication."""

    def check_permissions(self, request: Request) -> None:
        # A method that does not exist is a 405, with or without a token.
        if request.method in self.allowed_methods:
            super().check_permissions(request)

    @property
    def sent(self) -> Any:
        """`request.data`, but `{}` for an empty body that is labelled as a form, as curl's is."""
        return {} if isinstance(self.request.data, QueryDict) else self.request.data

    def body(self, serializer: type[StrictSerializer]) -> dict[str, Any]:
        return validated(serializer, self.sent)

    def query(self, serializer: type[QuerySerializer]) -> dict[str, Any]:
        return validated(serializer, self.request.META.get("QUERY_STRING", "").encode("latin-1"))
