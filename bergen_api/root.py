"""The API's front door, and the answer to every path that is not one of its routes."""

from typing import Any

from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.problems import Problem
from bergen_core.api.views import ApiView

LINKS = {
    "players": "/api/v1/players/",
    "guests": "/api/v1/guests/",
    "tokens": "/api/v1/tokens/",
    "me": "/api/v1/me/",
    "inbox": "/api/v1/me/inbox/",
    "matches": "/api/v1/matches/",
    "quick_match": "/api/v1/matches/quick/",
    "records": "/api/v1/records/",
    "leaderboard": "/api/v1/leaderboards/duel/",
    "rules": "/api/v1/rules/",
    "schema": "/api/v1/schema/",
    "docs": "/docs/",
    "errors": "/docs/errors",
    "table": "/",
}


class RootView(ApiView):
    def get(self, request: Request) -> Response:
        return Response({name: request.build_absolute_uri(path) for name, path in LINKS.items()})


class NoSuchRouteView(ApiView):
    """A view, so that a wrong token and the rate limits count here as everywhere."""

    permission_classes = [AllowAny]
    schema = None

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        raise Problem("not_found", "There is no such route. /api/v1/ links to those that exist.")
