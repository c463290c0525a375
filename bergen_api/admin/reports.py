from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from bergen_api.admin.base import Operation, ReadOnlyAdmin, link_to, table_of
from bergen_api.admin.matches import occupants
from bergen_api.admin.players import BAN, ERASE, RENAME, UNRANK_EFFECT
from games.models import Club
from games.reports import services as reports
from games.reports.evidence import Evidence, evidence_on, review_recent_matches
from players.models import Report


class QueueFilter(admin.SimpleListFilter):
    """With no choice made, the list is the queue of open reports."""

    title = "status"
    parameter_name = "settled"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Settled")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Report]) -> QuerySet[Report]:
        return queryset.exclude(status="open") if self.value() else queryset.filter(status="open")

    def choices(self, changelist: Any) -> Iterator[Any]:
        default, settled = super().choices(changelist)
        yield from ({**default, "display": "Open"}, settled)


def _is_open(report: Report) -> bool:
    return report.status == "open"


def _is_open_on_a_player(report: Report) -> bool:
    return _is_open(report) and report.reported is not None


def _on_the_reported(operation: Operation) -> Operation:
    """Also once the report is settled, since a ban and a rename often go together."""
    return operation._replace(
        applies=lambda report: report.reported is not None and operation.applies(report.reported),
        perform=lambda report, **fields: operation.perform(report.reported, **fields),
    )


def _evidence_for(report: Report) -> Evidence:
    return evidence_on(report.reported) if report.reported else Evidence([])


class ReportAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "summary", "reported_by", "created_at", "status"]
    list_filter = [QueueFilter, "reason"]
    list_select_related = ["reporter", "reported"]
    list_per_page = 20
    ordering = ["created_at"]
    show_facets = admin.ShowFacets.NEVER
    fields = [
        ("about", "reason", "status"),
        ("reported_by", "created_at", "match"),
        "text",
        "summary",
        "recent_matches",
    ]
    operations = (
        Operation(
            "Dismiss", "Nothing happens to the player or the club.", _is_open, reports.dismiss
        ),
        *map(_on_the_reported, (BAN, RENAME, ERASE)),
        Operation(
            "Take off leaderboards",
            UNRANK_EFFECT,
            _is_open_on_a_player,
            reports.take_off_leaderboards,
        ),
        Operation(
            "Review their matches",
            "Their recent matches are queued for review, which gives their accuracy.",
            _is_open_on_a_player,
            lambda report: review_recent_matches(report.reported),
        ),
    )

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == QueueFilter.parameter_name or super().lookup_allowed(lookup, value)

    def about(self, report: Report) -> str:
        return link_to(report.reported or Club.objects.get(pk=str(report.club_id)))

    def reported_by(self, report: Report) -> str:
        return link_to(report.reporter) if report.reporter else "(deleted)"

    def match(self, report: Report) -> str:
        if report.match_id is None:
            return "-"
        page = reverse("admin:games_match_change", args=[report.match_id])
        return format_html('<a href="{}">{}</a>', page, report.match_id)

    @admin.display(description="their latest rated and tournament matches")
    def summary(self, report: Report) -> str:
        if report.reported is None:
            return format_html(
                "The club {}, whose page can rename or close it.", self.about(report)
            )
        evidence = evidence_on(report.reported)
        against = ((link_to(player), wins) for player, wins in evidence.forfeiters)
        return format_html(
            "Won {} of {}, {} by forfeit{}.<br>{}",
            evidence.wins,
            len(evidence.results),
            len(evidence.won_by_forfeit),
            format_html_join("", ", {1} against {0}", against),
            _accuracy_of(evidence),
        )

    def recent_matches(self, report: Report) -> str:
        rows = [
            (
                link_to(result.table.match, f"{result.seat.finished_at:%Y-%m-%d %H:%M}"),
                occupants(result.opponents),
                result.seat.pool,
                result.seat.place,
                "won by forfeit" if result.is_won_by_forfeit else result.seat.forfeit,
                result.seat.rating_change,
                None if result.accuracy is None else f"{result.accuracy:.0f}",
            )
            for result in _evidence_for(report).results
        ]
        headings = ("Finished", "Against", "Pool", "Place", "Forfeit", "Rating change", "Accuracy")
        return table_of(headings, rows)


def _accuracy_of(evidence: Evidence) -> str:
    if evidence.accuracy is None:
        return "No accuracy to set beside expert's 100, since no choice has been reviewed."
    reviewed = len(evidence.accuracies)
    return f"Accuracy {evidence.accuracy:.1f} in {reviewed} reviewed, beside expert's 100."
