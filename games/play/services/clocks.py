"""Players' time. It runs only while the service can take their moves, and the sweep enforces it."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import OperationalError, transaction
from django.db.models import DateTimeField, F, Value
from django.db.models.functions import Greatest

from bergen_core.db.locks import lock_for_writing, try_lock_name
from bergen_core.times import now
from games import engine
from games.models import Match, Move, Pulse, Reprieve, Seat
from games.play.services import actions
from games.play.services.changes import locked_change
from games.play.services.finish import cancel
from games.play.services.heartbeat import record_heartbeat

logger = logging.getLogger(__name__)

# Pulses come every second, so a longer silence than this is an outage.
_OUTAGE = timedelta(seconds=3)
# A move sent just in time may still be on its way.
_GRACE = timedelta(seconds=1)
# Time for a client that was told to try again to do so.
_REPRIEVE = timedelta(seconds=5)
_BATCH = 200


def count_time() -> None:
    """Move the `clocks` pulse on for as long as both the web and the sweep have been up."""
    record_heartbeat("sweep", now())
    with transaction.atomic():
        is_ours = try_lock_name("clocks")
        pulses = dict(Pulse.objects.values_list("part", "at"))
        # One web process being well is no help to the players who are stuck on another.
        is_stalled = "stalled" in pulses and now() - pulses["stalled"] < _OUTAGE
        if "web" not in pulses or is_stalled:
            return
        until = min(now(), pulses["web"])
        since = pulses.get("clocks", until)
        if not is_ours:
            if until - since > _OUTAGE:
                logger.warning("another process is stuck in its sweep, so the clocks stand still")
            return
        # While a table that moves need is locked, this fails, and the time counts as an outage.
        lock_for_writing(Match, Move, Seat)
        if until - since > _OUTAGE:
            _give_back(since, until)
        _reprieve_locked_matches(since, until)
        record_heartbeat("clocks", until)


def enforced_until() -> datetime | None:
    """Deadlines before this have passed while the service was up."""
    counted = Pulse.objects.filter(part="clocks").first()
    return counted.at - _GRACE if counted else None


def expire_overdue() -> None:
    """Forfeit a batch of the seats that are out of time, and cancel tables that never filled."""
    if not (cutoff := enforced_until()):
        return
    overdue = Match.objects.filter(deadline__lt=cutoff, rules_version=engine.RULES_VERSION)
    enforceable = overdue.exclude(pk__in=Reprieve.objects.values("match"))
    for match_id in enforceable.order_by("deadline").values_list("pk", flat=True)[:_BATCH]:
        try:
            _expire(match_id, cutoff)
        except Exception as error:
            level = logging.WARNING if isinstance(error, OperationalError) else logging.ERROR
            fields = {"match_id": match_id}
            logger.log(level, "a timeout failed", exc_info=error, extra={"fields": fields})
            # Or it would be first in every batch.
            _reprieve(match_id, now() + _REPRIEVE)


def _give_back(since: datetime, until: datetime) -> None:
    running = Match.objects.filter(deadline__isnull=False, waiting_since__lt=until)
    # A clock that was started during the gap starts again.
    lost = Value(until, DateTimeField()) - Greatest("waiting_since", Value(since, DateTimeField()))
    deadlines = list(running.values_list("pk", "deadline"))
    for start in range(0, len(deadlines), _BATCH):
        batch = dict(deadlines[start : start + _BATCH])
        locked = _locked_elsewhere(list(batch))
        running.filter(pk__in=batch.keys() - locked).update(deadline=F("deadline") + lost)
        for match_id in locked:
            _reprieve(match_id, (batch[match_id] or until) + (until - since))
    logger.info("clocks extended", extra={"fields": {"seconds": (until - since).total_seconds()}})


def _reprieve_locked_matches(since: datetime, until: datetime) -> None:
    """Nobody can move in a locked match, so no time runs out until it has been free a while."""
    # Not those that `expire_overdue` may be at, whose locks would get in each other's way.
    ending = Match.objects.filter(deadline__range=(since - _GRACE, until + _OUTAGE))
    watched = [
        *ending.order_by("deadline").values_list("pk", flat=True)[:_BATCH],
        *Reprieve.objects.values_list("match", flat=True)[:_BATCH],
    ]
    for match_id in _locked_elsewhere(watched):
        _reprieve(match_id, until + _REPRIEVE)
    Reprieve.objects.filter(until__lt=until).delete()


def _locked_elsewhere(match_ids: list[UUID]) -> set[UUID]:
    """Those that another transaction holds. This one then holds the rest."""
    matches = Match.objects.filter(pk__in=match_ids)
    free = matches.select_for_update(skip_locked=True, no_key=True).values_list("pk", flat=True)
    return set(matches.values_list("pk", flat=True)) - set(free)


def _reprieve(match_id: UUID, until: datetime) -> None:
    _, is_new = Reprieve.objects.get_or_create(match_id=match_id, defaults={"until": until})
    if not is_new:
        Reprieve.objects.filter(match=match_id, until__lt=until).update(until=until)


def _expire(match_id: UUID, cutoff: datetime) -> None:
    with locked_change(match_id) as change:
        match = change.match
        if match.deadline is None or match.deadline >= cutoff:
            return
        if match.turn is None:
            cancel(change, "clock", "expired")
        else:
            actions.act(change, engine.Action(match.turn, engine.Forfeit("timeout")), "clock")
