"""The base of every route."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import QueryDict
from django.urls import register_converter
from django.urls.converters import UUIDConverter
from rest_framework.request import Request
from rest_framework.views import APIView

from bergen_core.api.parsers import MAX_BODY_BYTES
from bergen_core.api.problems import Problem
from bergen_core.api.serializers import QuerySerializer, StrictSerializer, validated

Handler = TypeVar("Handler", bound=Callable[..., Any])


def reads_query(serializer: type[QuerySerializer]) -> Callable[[Handler], Handler]:
    """Declare a method's query parameters. It finds their clean values in `self.query`."""

    def declare(handler: Handler) -> Handler:
        vars(handler)["query_serializer"] = serializer
        return handler

    return declare


def query_serializer_of(view: object, method: str) -> type[QuerySerializer] | None:
    return getattr(getattr(view, method.lower(), None), "query_serializer", None)


class ApiView(APIView):
    query: dict[str, Any]
    # OPTIONS is for CORS alone.
    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if int(request.META.get("CONTENT_LENGTH") or 0) > MAX_BODY_BYTES:
            raise Problem("too_large")
        super().initial(request, *args, **kwargs)
        serializer = query_serializer_of(self, request.method or "")
        # Pages, OAuth and health checks are sent other people's parameters.
        is_api_read = request.method in ("GET", "HEAD") and request.path_info.startswith("/api/")
        if serializer or (is_api_read and request.method in self.allowed_methods):
            sent = request.META.get("QUERY_STRING", "").encode("latin-1")
            self.query = validated(serializer or QuerySerializer, sent)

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


class IdConverter(UUIDConverter):
    """An id in a path. Some platforms write UUIDs in capitals."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


register_converter(IdConverter, "id")
