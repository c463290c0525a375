from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from bergen_core.times import rfc3339
from players.accounts.signals import account_erased, account_exported
from players.models import Player, Report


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
                "username": report.reported.username,
                "reason": report.reason,
                "match_id": report.match_id,
                "text": report.text,
                "created_at": rfc3339(report.created_at),
            }
            for report in reports.order_by("created_at")
        ]
    }
