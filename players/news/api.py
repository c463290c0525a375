"""`me/news/`."""

from collections.abc import Iterable
from typing import Annotated, Any
from uuid import UUID

from django.dispatch import receiver
from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from bergen_core.api.links import link_to
from bergen_core.api.pagination import CursorField, PageQuery, slice_of
from bergen_core.api.problems import invalid
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import StrictSerializer, WaitQuery
from bergen_core.api.views import reads_query
from bergen_core.realtime.long_poll import Hold, held, may_hold
from bergen_core.realtime.topics import topic_versions_of
from bergen_core.times import Time, rfc3339
from bergen_core.types import Count, described
from players.accounts.signals import account_erased, account_exported
from players.models import News, NewsType, Player
from players.news import services
from players.tokens.base import CallerView
from players.tokens.scopes import requires

LARGEST_ID = 2**53 - 1


class NewsMaker(Struct):
    player_id: UUID
    username: str


class NewsItem(Struct):
    id: Annotated[Count, described("It rises for each player, with gaps.", format="int64")]
    type: NewsType
    at: Time
    read: Annotated[bool, described("What you did yourself is read from the start.")]
    match_id: UUID | None
    tournament_id: Annotated[UUID | None, described("Also set for a tournament's match.")]
    club_id: Annotated[UUID | None, described("Set for a club's match or tournament.")]
    by: Annotated[NewsMaker | None, described("Whose doing it was, if a player's.")]

    @classmethod
    def of(cls, item: News) -> "NewsItem":
        by = item.by
        return cls(
            id=item.number or 0,
            type=item.type,
            at=rfc3339(item.at),
            read=item.read,
            match_id=item.match_id,
            tournament_id=item.tournament_id,
            club_id=item.club_id,
            by=NewsMaker(by.pk, by.username) if by and by.username else None,
        )


class NewsPage(Page[NewsItem]):
    unread: Annotated[Count, described("On every page together.")]


class NewsIdField(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=LARGEST_ID, **options)


class NewsQuery(PageQuery, WaitQuery):
    cursor = CursorField(lambda text: NewsIdField().run_validation(text))
    after = NewsIdField(required=False, help_text="The last `id` that you have, or 0 for all.")


class ReadNewsSerializer(StrictSerializer):
    up_to = NewsIdField(help_text="An item's `id`.")


class NewsView(CallerView):
    @requires("play")
    @reads_query(NewsQuery)
    @extend_schema(
        operation_id="list_news",
        tags=["play"],
        responses={200: OpenApiResponse(NewsPage, "Newest first, or with `after` oldest first.")},
    )
    def get(self, request: Request) -> HttpResponse:
        """Read your news.

        Invitations, and the starts and ends of your matches and tournaments, for 90 days. Keep the
        last `id` and send it as `after`, and you get every item once. With `wait` too, the answer
        comes when there is one.
        """
        if "after" in self.query:
            return self._later(request, self.query["after"], self.query["wait"])
        if self.query["wait"]:
            raise invalid("wait", "needs_after", _("Send `after` too, which may be 0."))
        items = services.news_of(self.caller).order_by("-number")
        if cursor := self.query.get("cursor"):
            items = items.filter(number__lt=cursor[0])
        page = slice_of(items, self.query["limit"], key=lambda item: (item.number,))
        return self._page(page.rows, page.next_link(request))

    def _later(self, request: Request, after: int, wait: float) -> HttpResponse:
        if "cursor" in self.query:
            raise invalid(
                "cursor", "conflicting", _("This cannot go with `after`. Follow `next` as it is.")
            )
        # Read first, so that an item in between makes these stale, and not the answer.
        topic = services.news_topics.topic(self.caller.pk)
        versions = topic_versions_of([topic]) if may_hold(request, wait) else None
        items = services.news_of(self.caller).filter(number__gt=after).order_by("number")
        page = slice_of(items, self.query["limit"], key=lambda item: (item.number,))
        if versions and not page.rows:
            return held(Hold(versions, wait))
        link = page.next_key and replace_query_param(link_to(request), "after", page.next_key[0])
        return self._page(page.rows, link or None)

    def _page(self, items: Iterable[News], link: str | None) -> Response:
        unread = self.caller.news.filter(read=False, number__isnull=False).count()
        return Response(NewsPage([NewsItem.of(item) for item in items], link, unread))


class ReadNewsView(CallerView):
    @requires("play")
    @extend_schema(
        operation_id="mark_news_read",
        tags=["play"],
        request=ReadNewsSerializer,
        responses={204: OpenApiResponse(description="They are read, on every device.")},
    )
    def post(self, request: Request) -> Response:
        """Mark your news as read.

        That item, and all before it.
        """
        services.mark_read(self.caller, **self.body(ReadNewsSerializer))
        return Response(status=204)


urlpatterns = [
    path("me/news/", NewsView.as_view()),
    path("me/news/read/", ReadNewsView.as_view()),
]


@receiver(account_erased)
def erase_news(player: Player, **_: Any) -> None:
    services.erase(player)


@receiver(account_exported)
def export_news(player: Player, **_: Any) -> dict[str, object]:
    return {"news": [NewsItem.of(item) for item in services.news_of(player).order_by("number")]}
