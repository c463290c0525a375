"""What the players' subscriptions are told of a match. Nothing here reads a tile."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from uuid import UUID

from django.db import models, transaction
from django.db.models import Exists, ExpressionWrapper, F, OuterRef, QuerySet, Value
from django.db.models.functions import Cast

from bergen_core.times import now, rfc3339_or_none
from games.models import Match, Seat
from games.play.selectors.tables import Table
from players.models import Notification, NotificationType, Subscription
from players.notifications import outbox

# A condition on a match: somebody who sits in it, or is invited to, has a subscription.
HAS_SUBSCRIBER = Exists(Subscription.objects.filter(player__seats__match=OuterRef("pk")))

_SHORTEST_WARNED_TURN_SECONDS = 3600
_TENTH_OF_A_SECOND = timedelta(seconds=0.1)
_BATCH = 200


def notify(
    table: Table, at: datetime, *, was_new: bool, former_status: str, is_new_turn: bool
) -> None:
    """Write to the outbox what a change has brought about. The match must be locked."""
    match = table.match
    if is_new_turn:
        outbox.withdraw(match.pk, ["your_turn", "time_low"])

    def types_for(seat: Seat) -> Iterator[NotificationType]:
        if was_new and seat.kind == "invite":
            yield "invited"
        if match.status != former_status:
            yield "match_ended" if match.is_over else "match_started"
        if is_new_turn and seat.number == match.turn and not seat.is_played_by_cpu:
            yield "your_turn"

    seats = {seat.player_id: seat for seat in table.seats if seat.player_id}
    outbox.add(
        (subscription, _news(type_, match, at))
        for subscription in Subscription.objects.filter(player__in=seats)
        for type_ in types_for(seats[subscription.player_id])
    )


def warn_of_low_time() -> None:
    """Found by the sweep, since an outage moves deadlines, and one may subscribe in mid-turn."""
    if not (match_ids := {match_id for match_id, _ in _unwarned(Seat.objects.all())}):
        return
    with transaction.atomic():
        # Asked again under the locks, so that neither a move nor another sweep comes between.
        matches = Match.objects.select_for_update(skip_locked=True, no_key=True).in_bulk(match_ids)
        owed = _unwarned(Seat.objects.filter(match__in=matches))
        subscriptions = Subscription.objects.in_bulk([key for _, key in owed])
        outbox.add(
            (subscriptions[key], _news("time_low", matches[match_id], now()))
            for match_id, key in owed
            if key in subscriptions
        )


def _unwarned(seats: QuerySet[Seat]) -> list[tuple[UUID, UUID]]:
    """A batch of the warnings that are owed, each as a match's id and a subscription's."""
    # SQLite's backend multiplies a duration only by a plain integer.
    turn_seconds = Cast("match__turn_seconds", models.IntegerField())
    low_part = ExpressionWrapper(turn_seconds * _TENTH_OF_A_SECOND, models.DurationField())
    low_on_time = seats.filter(
        status="active",
        number=F("match__turn"),
        match__turn_seconds__gte=_SHORTEST_WARNED_TURN_SECONDS,
        match__deadline__gt=now(),
        match__deadline__lte=Value(now()) + low_part,
        player__subscriptions__types__contains="time_low",
    ).annotate(subscription=F("player__subscriptions"))
    warnings = Notification.objects.filter(
        type="time_low", subscription=OuterRef("subscription"), subject=OuterRef("match")
    )
    return list(low_on_time.filter(~Exists(warnings)).values_list("match", "subscription")[:_BATCH])


def _news(type_: NotificationType, match: Match, at: datetime) -> outbox.News:
    deadline = rfc3339_or_none(match.deadline)
    data = {"match_id": match.pk, "version": match.version, "deadline": deadline}
    return outbox.News(type_, match.pk, at, data)
