"""What the workers owe, and how they are doing."""

from collections import defaultdict
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, UUIDField
from django.db.models.functions import Coalesce

from bergen_core.times import now
from games import engine
from games.models import Match, Pulse, Review, Seat
from games.models.seat import IS_UNFINISHED
from games.play.selectors.tables import Table
from players.notifications.selectors import sendable

# How many of one player's CPU turns may be queued at once. Further ones wait for spare time.
MOST_PROMPT_TURNS = 2
# A spare turn has no message, so its `due_at` leaves no time for one to arrive.
IS_SPARE = Q(status="active", due_at=F("waiting_since"))

_LATE = timedelta(seconds=5)


def is_spare(match: Match) -> bool:
    return match.status == "active" and match.due_at == match.waiting_since


def deserves_prompt_turn(table: Table) -> bool:
    """Whether a person waits for this CPU turn, and not for many others too."""
    waiting = [seat.player_id for seat in table.seats if not seat.is_played_by_cpu]
    if not waiting or not settings.RATE_LIMITS:
        return bool(waiting)
    queued = Seat.objects.filter(
        IS_UNFINISHED,
        player__in=waiting,
        forfeit=None,
        match__due_at__gt=F("match__waiting_since"),
    ).exclude(match=table.match)
    counts = dict(queued.values_list("player").annotate(Count("match")))
    return any(counts.get(player_id, 0) < MOST_PROMPT_TURNS for player_id in waiting)


def spare_turns() -> QuerySet[Match]:
    return Match.objects.filter(IS_SPARE, due_at__lte=now(), rules_version=engine.RULES_VERSION)


def spare_turns_by_cause() -> list[list[UUID]]:
    """A line of matches for each player, or else organiser. The longest wait is first."""
    people = Seat.objects.filter(match=OuterRef("pk"), kind="human", forfeit=None)
    person = Subquery(people.order_by("number").values("player")[:1])
    account = Coalesce(person, "tournament__organiser", output_field=UUIDField())
    owed = spare_turns().annotate(cause=account)
    lines = defaultdict(list)
    for cause, match_id in owed.order_by("due_at").values_list("cause", "pk"):
        lines[cause].append(match_id)
    return list(lines.values())


def is_sweeping() -> bool:
    return Pulse.objects.filter(part="sweep", at__gt=now() - _LATE).exists()


def overdue_work() -> dict[str, int]:
    late = now() - _LATE
    owed = Match.objects.filter(due_at__isnull=False, waiting_since__lt=late).exclude(IS_SPARE)
    return {
        "cpu_turn": owed.filter(status="active").count(),
        "rating": owed.filter(status="finished").count(),
        "timeout": Match.objects.filter(deadline__lt=late).count(),
        "notification": sendable(late).count(),
        "review": Review.objects.filter(due_at__isnull=False).count(),
    }
