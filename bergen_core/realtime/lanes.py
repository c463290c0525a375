"""Which threads answer a route. Each lane has its own, so that none can hold up another.

class ReplayView(ApiView):
    @in_lane(Lane.HEAVY)
    def get(self, request): ...
"""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from django.urls import Resolver404, resolve

Handler = TypeVar("Handler", bound=Callable[..., Any])


class Lane(StrEnum):
    # Moves, and whatever else takes a few milliseconds.
    PLAY = auto()
    # Work that grows with its input, and password hashing.
    HEAVY = auto()
    # Readiness and metrics, which matter most when the other lanes are full.
    MONITORING = auto()
    # What needs no database, and so is answered even while that is frozen.
    INSTANT = auto()


class Route(NamedTuple):
    pattern: str = "other"
    lane: Lane = Lane.PLAY


def in_lane(lane: Lane) -> Callable[[Handler], Handler]:
    """Marks a view function, or one method of a view class."""

    def mark(handler: Handler) -> Handler:
        handler.lane = lane  # type: ignore[attr-defined]
        return handler

    return mark


def route_of(method: str, path: str) -> Route:
    # Cut short, since the cache would otherwise keep whatever it was sent.
    return _route_of("get" if method == "HEAD" else method[:10].lower(), path[:500])


@lru_cache(maxsize=4096)
def _route_of(method: str, path: str) -> Route:
    for spelling in (path.removesuffix("/") + "/", path):
        try:
            match = resolve(spelling)
        except Resolver404:
            continue
        handler = getattr(getattr(match.func, "view_class", None), method, match.func)
        unmarked = Lane.HEAVY if match.app_name == "admin" else Lane.PLAY
        return Route(match.route, getattr(handler, "lane", unmarked))
    return Route()
