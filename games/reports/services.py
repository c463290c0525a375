"""Filing a report, settling it, and what becomes of it with an account."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver

from bergen_core.api.problems import Problem, invalid
from bergen_core.times import rfc3339
from games.models import Club
from players.accounts import services as accounts
from players.accounts.signals import account_erased, account_exported
from players.models import Player, Report
from players.models.people import ReportReason, ReportStatus

MOST_OPEN_REPORTS = 50


def file_report(
    reporter: Player,
    reported: Player | Club,
    reason: ReportReason,
    match_id: UUID | None,
    text: str,
) -> Report:
    if reporter == reported:
        raise invalid("username", "yourself", "You cannot report yourself.")
    with transaction.atomic():
        if isinstance(reported, Club):
            accounts.lock_active(reporter)
            about: dict[str, object] = {"club_id": reported.pk}
        else:
            accounts.lock_pair(reporter, reported)
            about = {"reported": reported}
        waiting = Report.objects.filter(reporter=reporter, status="open")
        if settings.RATE_LIMITS and waiting.count() >= MOST_OPEN_REPORTS:
            detail = f"{MOST_OPEN_REPORTS} of your reports are waiting for an operator."
            raise Problem("rate_limited", detail, retry_after=3600)
        return Report.objects.create(
            reporter=reporter, reason=reason, match_id=match_id, text=text, **about
        )


def dismiss(report: Report) -> None:
    Report.objects.filter(pk=report.pk, status="open").update(status="dismissed")


def ban(report: Report) -> None:
    """This settles every open report of that player."""
    assert report.reported
    accounts.set_banned(report.reported, True)
    Report.objects.filter(reported=report.reported, status="open").update(status="banned")


def take_off_leaderboards(report: Report) -> None:
    assert report.reported
    with transaction.atomic():
        accounts.set_off_leaderboards(report.reported, True)
        Report.objects.filter(pk=report.pk).update(status="unranked")


def settle_for(club: Club, status: ReportStatus) -> None:
    Report.objects.filter(club_id=club.pk, status="open").update(status=status)


@receiver(account_erased)
def erase_reports(player: Player, **_: Any) -> None:
    """The reports stay, less their text, which may name the player."""
    Report.objects.filter(Q(reporter=player) | Q(reported=player)).update(text="")
    Report.objects.filter(reporter=player).update(reporter=None)


@receiver(account_exported)
def export_reports(player: Player, **_: Any) -> dict[str, object]:
    """Only those that they made, since the others would tell who reported them."""
    reports = Report.objects.filter(reporter=player).select_related("reported")
    return {
        "reports": [
            {
                "id": report.id,
                "username": report.reported and report.reported.username,
                "club_id": report.club_id,
                "reason": report.reason,
                "match_id": report.match_id,
                "text": report.text,
                "created_at": rfc3339(report.created_at),
            }
            for report in reports.order_by("created_at")
        ]
    }
