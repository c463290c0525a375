"""The page of ranked players whose gains may have been handed to them."""

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html_join

from bergen_api.admin.base import link_to
from games.reports import gains
from players.models import Player

_EXAMINED_AT_ONCE = 100
_HEADINGS = ("Player", "Pool", "Rating", "Gained", "By forfeit", "From new accounts", "Which")


def doubtful_ratings(request: HttpRequest) -> HttpResponse:
    examined = Paginator(gains.ranked_against_people(), _EXAMINED_AT_ONCE)
    page = examined.get_page(request.GET.get("page"))
    context = {
        "title": "Doubtful ratings",
        "page": page,
        "headings": _HEADINGS,
        "rows": [_row_of(found) for found in map(gains.gains_of, page) if found.is_doubtful],
        "gains": gains,
    }
    return render(request, "admin/ratings.html", admin.site.each_context(request) | context)


def _row_of(found: gains.Gains) -> tuple[object, ...]:
    givers = Player.objects.in_bulk(found.from_newcomers)
    return (
        link_to(found.rating.player),
        found.rating.pool,
        found.rating.shown,
        round(found.total),
        f"{found.from_forfeits / found.total:.0%}",
        f"{sum(found.from_newcomers.values()) / found.total:.0%}",
        format_html_join(", ", "{}", ([link_to(givers[key])] for key in found.from_newcomers)),
    )
