"""A restore loses the history after its backup, and that history may have shown any seed."""

import logging
from datetime import timedelta

from django.db import transaction

from bergen_core.db.locks import lock_name
from bergen_core.db.places import present_place
from bergen_core.times import now
from games.models import Match, NextSeed, Place, Pulse, Seat
from games.records import new_seed

logger = logging.getLogger(__name__)

_LONGEST_MOVE = timedelta(days=1)


def has_moved() -> bool:
    """Whether the database is somewhere else than where `notice_move` last saw it."""
    return Place.objects.exclude(name=present_place()).exists()


def notice_move() -> None:
    """Call this before a web process's pulse, which would hide that the service had stopped."""
    place = present_place()
    if Place.objects.filter(name=place).exists():
        return
    with transaction.atomic():
        lock_name("place")
        known = Place.objects.first()
        if known and known.name == place:
            return
        replace_unused_seeds()
        # With no note of a place, the database is new, or is being upgraded where it stands.
        if known and not _was_stopped():
            unrated = unrate_running_matches()
            logger.warning("the database was restored", extra={"fields": {"unrated": unrated}})
        Place.objects.update_or_create(defaults={"name": place})


def replace_unused_seeds() -> None:
    NextSeed.objects.all().delete()
    waiting = Match.objects.filter(status="waiting")
    for match_id in waiting.values_list("pk", flat=True):
        waiting.filter(pk=match_id).update(seed=new_seed())


def unrate_running_matches() -> int:
    """They keep their seeds, since hands have been dealt from those."""
    with transaction.atomic():
        running = Match.objects.filter(status="active", pool__isnull=False)
        count = running.update(pool=None, unrated_reason="restored")
        seats = Seat.objects.filter(status="active", match__unrated_reason="restored")
        seats.update(pool=None, rating=None)
    return count


def _was_stopped() -> bool:
    """A copy of a service that has just stopped is taken for a move, which loses no history."""
    pulses = dict(Pulse.objects.values_list("part", "at"))
    if not pulses.keys() >= {"stopped", "web"}:
        return False
    return pulses["stopped"] >= max(pulses["web"], now() - _LONGEST_MOVE)
