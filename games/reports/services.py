"""Filing a report, settling it, and what becomes of it with an account."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem, invalid
from bergen_core.times import rfc3339
from games.models import Club
from players.accounts import services as accounts
from players.accounts.signals import account_closed, account_erased, account_exported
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
        raise invalid("username", "yourself", _("You cannot report yourself."))
    with transaction.atomic():
        if isinstance(reported, Club):
            accounts.lock_active(reporter)
            about: dict[str, object] = {"club_id": reported.pk}
        else:
            accounts.lock_pair(reporter, reported)
            about = {"reported": reported}
        waiting = Report.objects.filter(reporter=reporter, status="open")
        if settings.RATE_LIMITS and waiting.count() >= MOST_OPEN_REPORTS:
            detail = _("{most} of your reports are waiting for an operator.").format(
                most=MOST_OPEN_REPORTS
            )
            raise Problem("rate_limited", detail, retry_after=3600)
        return Report.objects.create(
            reporter=reporter, reason=reason, match_id=match_id, text=text, **about
        )


def dismiss(report: Report) -> None:
    Report.objects.filter(pk=report.pk, status="open").update(status="dismissed")


def take_off_leaderboards(report: Report) -> None:
    assert report.reported
    with transaction.atomic():
        accounts.set_off_leaderboards(report.reported, True)
        Report.objects.filter(pk=report.pk).update(status="unranked")


def settle_for(club: Club, status: ReportStatus) -> None:
    Report.objects.filter(club_id=club.pk, status="open").update(status=status)


def rename(player: Player, username: str) -> None:
    """This settles the reports of their name."""
    with transaction.atomic():
        accounts.replace_name(player, username)
        Report.objects.filter(reported=player, reason="name", status="open").update(
            status="renamed"
        )


@receiver(account_closed)
def settle_reports(player: Player, **_: Any) -> None:
    status = "banned" if player.is_banned else "closed"
    Report.objects.filter(reported=player, status="open").update(status=status)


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
