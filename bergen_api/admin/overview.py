"""The lines at the top of the operator's first page."""

import shutil
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import Count
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.timesince import timesince

from bergen_core.times import now
from games.history.services import vitals
from games.models import Pulse
from games.play.selectors.work import is_sweeping, overdue_work
from players.models import Mail, Report, Subscription

# A nightly one may come a little later than the night before.
_STALE_BACKUP = timedelta(hours=26)
_FEW_DAYS_OF_ROOM = 30
_WORK = {
    "cpu_turn": "CPU turns",
    "rating": "ratings",
    "timeout": "timeouts",
    "notification": "notifications",
}


class Line(NamedTuple):
    subject: str
    text: str
    needs_care: bool = False
    link: str = ""


def lines() -> list[Line]:
    return [
        _reports(),
        _work(),
        _mail(),
        _subscriptions("web_push", "Pushes"),
        _subscriptions("webhook", "Webhooks"),
        _backup(),
        _disk(),
    ]


def _reports() -> Line:
    waiting = Report.objects.filter(status="open")
    if not (oldest := waiting.order_by("created_at").first()):
        return Line("Reports", "None is open.")
    text = f"{waiting.count():,} open, the oldest for {timesince(oldest.created_at, now())}."
    return Line("Reports", text, True, reverse("admin:players_report_changelist"))


def _work() -> Line:
    is_silent, owed = not is_sweeping(), overdue_work()
    late = ", ".join(f"{name}: {owed[kind]:,}" for kind, name in _WORK.items() if owed[kind])
    sentences = [f"Overdue {late}." if late else "Nothing is overdue."]
    if is_silent:
        sentences.insert(0, "The sweep is not running, so the clocks stand still.")
    if owed["review"]:
        sentences.append(f"Reviews in the queue: {owed['review']:,}.")
    return Line("Work", " ".join(sentences), is_silent or bool(late))


def _mail() -> Line:
    if not settings.SENDS_MAIL:
        return Line("Mail", "Not set up, so only an operator can reset a lost password.")
    failing = Mail.objects.exclude(failure="")
    if not (latest := failing.order_by("created_at").last()):
        return Line("Mail", "None has failed in the last day.")
    lost, retried = failing.filter(due_at=None).count(), failing.exclude(due_at=None).count()
    counts = f"{lost:,} given up in the last day, and {retried:,} being tried again."
    return Line("Mail", f"{counts} The latest met {latest.failure}.", True)


def _subscriptions(kind: str, subject: str) -> Line:
    counts = Subscription.objects.filter(kind=kind).aggregate(
        all=Count("pk"), failing=Count("failing_since")
    )
    text = f"{counts['failing']:,} of {counts['all']:,} subscriptions failing."
    # A few always are, since devices and receivers go away.
    return Line(subject, text, counts["failing"] * 2 > counts["all"])


def _backup() -> Line:
    if connection.vendor != "sqlite":
        return Line("Backup", "Not known here, since pg_dump leaves no trace.")
    if not (last := Pulse.objects.filter(part="backup").first()):
        return Line("Backup", "None has been made with bergen backup.", True)
    text = f"The last was made and checked {timesince(last.at, now())} ago."
    return Line("Backup", text, now() - last.at > _STALE_BACKUP)


def _disk() -> Line:
    growth = vitals.bytes_a_day()
    text = f"The database takes {filesizeformat(vitals.database_bytes())}"
    text += "." if growth is None else f", and grows by {filesizeformat(max(growth, 0))} a day."
    if connection.vendor != "sqlite" or not settings.DATA_DIR.exists():
        return Line("Disk", text)
    free = shutil.disk_usage(settings.DATA_DIR).free
    is_filling = free < max(_FEW_DAYS_OF_ROOM * (growth or 0), vitals.database_bytes())
    return Line("Disk", f"{text} {filesizeformat(free)} is free.", is_filling)
