"""The API's root, its schema, and the pages that explain it."""

import threading
from functools import cache
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path, re_path, resolve
from django.utils.translation import gettext as _
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.settings import spectacular_settings
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.links import link_to
from bergen_core.api.openapi import ref
from bergen_core.api.openapi.extensions import schema_of
from bergen_core.api.problems import FAULT_CODES, KINDS, Problem, invalid
from bergen_core.api.views import ApiView
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.types import Link
from games.socket.messages import ClientMessage, ServerMessage
from players.tokens.scopes import requires


class Links(Struct):
    players: Link
    guests: Link
    tokens: Link
    me: Link
    inbox: Link
    matches: Link
    quick_match: Link
    records: Link
    leaderboard: Link
    tournaments: Link
    next_puzzle: Link
    rules: Link
    schema: Link
    docs: Link
    errors: Link
    table: Link

    @classmethod
    def under(cls, origin: str) -> "Links":
        api = f"{origin}api/v1"
        return cls(
            players=f"{api}/players/",
            guests=f"{api}/guests/",
            tokens=f"{api}/tokens/",
            me=f"{api}/me/",
            inbox=f"{api}/me/inbox/",
            matches=f"{api}/matches/",
            quick_match=f"{api}/matches/quick/",
            records=f"{api}/records/",
            leaderboard=f"{api}/leaderboards/duel/",
            tournaments=f"{api}/tournaments/",
            next_puzzle=f"{api}/puzzles/next/",
            rules=f"{api}/rules/",
            schema=f"{api}/schema/",
            docs=f"{origin}docs/",
            errors=f"{origin}docs/errors",
            table=origin,
        )


# A view class has one inspector, so two threads must not generate at once.
_generating = threading.Lock()
# In `/api/v1/matches/ID/`, split at its slashes.
_FIRST_ID_PART = 4
_MOST_SLASHES = 8


class RootView(ApiView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_links",
        tags=["service"],
        auth=[],
        responses={200: OpenApiResponse(Links, "Absolute links, by name.")},
    )
    def get(self, request: Request) -> Response:
        """Find the other routes.

        A place to start from.
        """
        return Response(Links.under(link_to(request, "/")))


class SchemaView(ApiView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="get_schema",
        tags=["service"],
        auth=[],
        responses={200: OpenApiResponse(ref("OpenApiDocument"), "OpenAPI 3.1, as JSON.")},
    )
    def get(self, request: Request) -> HttpResponse:
        """Read this schema.

        Give it to an OpenAPI generator to make a client.
        """
        with _generating:
            return HttpResponse(_schema(), content_type="application/json")


@cache
def _schema() -> bytes:
    document = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(OpenApiJsonRenderer().render(document))


def describe_socket(result: dict[str, Any], generator: SchemaGenerator, **_: Any) -> dict[str, Any]:
    """A postprocessing hook. OpenAPI has no word for a WebSocket, so only its types are listed."""
    for messages in (ClientMessage, ServerMessage):
        schema_of(messages, generator.registry)
    result["components"] = generator.registry.build(spectacular_settings.APPEND_COMPONENTS)
    return result


class UnlistedView(ApiView):
    """No part of the schema, but a wrong method or token is refused as it is everywhere."""

    schema = None


class DocsPage(UnlistedView):
    def get(self, request: Request) -> HttpResponse:
        return render(request, "docs/api.html")


class ErrorsPage(UnlistedView):
    def get(self, request: Request) -> HttpResponse:
        errors = [
            {
                "code": code,
                "status": f"{kind.status} {HTTPStatus(kind.status).phrase}",
                "title": kind.title,
                "advice": kind.advice.split("`"),
            }
            for code, kind in sorted(KINDS.items(), key=lambda entry: entry[1].status)
        ]
        faults = {code: meaning.split("`") for code, meaning in sorted(FAULT_CODES.items())}
        return render(request, "docs/errors.html", {"errors": errors, "faults": faults})


class SocketPage(UnlistedView):
    def get(self, request: Request) -> HttpResponse:
        advice = _("Open this as a WebSocket. A proxy must pass `Upgrade` and `Connection` on.")
        raise invalid("request", "websocket_required", advice)


class NoSuchRouteView(UnlistedView):
    permission_classes = [AllowAny]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self._lacks_only_an_id(request.path_info):
            detail = _("The id in this path is cut short or mistyped. An id has 36 characters.")
            raise Problem("not_found", detail)
        raise Problem("not_found", _("There is no such route. /api/v1/ links to those that exist."))

    def _lacks_only_an_id(self, path: str) -> bool:
        parts = path.split("/", _MOST_SLASHES)
        mended = (
            "/".join([*parts[:index], str(UUID(int=0)), *parts[index + 1 :]])
            for index in range(_FIRST_ID_PART, len(parts) - 1)
        )
        return any(UUID(int=0) in resolve(one).kwargs.values() for one in mended)


urlpatterns = [
    path("api/v1/", RootView.as_view()),
    path("api/v1/schema/", SchemaView.as_view()),
    re_path(r"^api/v1/socket/?$", SocketPage.as_view()),
    re_path(r"^docs/?$", DocsPage.as_view()),
    re_path(r"^docs/errors/?$", ErrorsPage.as_view()),
    re_path(r"^api/", NoSuchRouteView.as_view()),
]
