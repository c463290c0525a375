"""An invitation outlasts the usual wait only while its host stays, or they could lose unawares."""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef

from games.lobby.limits import INVITATION_SECONDS, SHORTEST_WAIT_SECONDS
from games.lobby.selectors.filters import has_seat
from games.models import Match, Seat
from games.play.services import clocks
from games.play.services.changes import locked_change
from games.play.services.finish import cancel
from players import presence

_BATCH = 200


def end_their_invitations() -> None:
    if not (cutoff := clocks.enforced_until()):
        return
    host_is_here = Seat.objects.filter(match=OuterRef("pk"), number=0, player__in=presence.here())
    deserted = Match.objects.filter(
        has_seat("id", invited=True),
        ~Exists(host_is_here),
        status="waiting",
        turn_seconds__lt=INVITATION_SECONDS,
        created_at__lt=cutoff - timedelta(seconds=SHORTEST_WAIT_SECONDS),
    )
    for match in deserted.only("deadline", "turn_seconds").order_by("created_at")[:_BATCH]:
        if _has_had_the_usual_wait(match, cutoff):
            with locked_change(match.pk) as change:
                if change.match.status == "waiting":
                    cancel(change, "clock", "expired")


def _has_had_the_usual_wait(match: Match, cutoff: datetime) -> bool:
    """Counted back from the deadline, to which any outage has been added."""
    assert match.deadline
    extra = INVITATION_SECONDS - max(match.turn_seconds or 0, SHORTEST_WAIT_SECONDS)
    return match.deadline - timedelta(seconds=extra) < cutoff
