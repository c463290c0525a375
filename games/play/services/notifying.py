"""What players are told of a match: news, and reminders of a turn. Nothing here reads a tile."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from uuid import UUID

from django.db import models, transaction
from django.db.models import Exists, ExpressionWrapper, F, OuterRef, QuerySet, Value
from django.db.models.functions import Cast

from bergen_core.times import now, rfc3339_or_none
from games.models import Match, Seat
from games.play.selectors.tables import Table, load_many
from players.models import News, NewsType, Notification, NotificationType, Player, Subscription
from players.news import services as news
from players.notifications import outbox

_SHORTEST_WARNED_TURN_SECONDS = 3600
_TENTH_OF_A_SECOND = timedelta(seconds=0.1)
_BATCH = 200


def tell_news(table: Table, former: Match, at: datetime, by: Player | None) -> None:
    """Of a change that began with the match as `former`."""
    match = table.match

    def types_for(seat: Seat) -> Iterator[NewsType]:
        if former.version == 0 and seat.kind == "invite":
            yield "invited"
        if match.status != former.status:
            yield "match_ended" if match.is_over else "match_started"

    about = {"match_id": match.pk, "tournament_id": match.tournament_id, "club_id": match.club_id}
    news.tell(
        (
            News(player=seat.player, type=type_, at=at, by=by, **about),
            _data_for(seat.player.pk, table),
        )
        for seat in table.seats
        if seat.player
        for type_ in types_for(seat)
    )


def reminders_of_turn(table: Table, at: datetime) -> list[Notification]:
    """For the turn that has just begun. Not yet stored."""
    if table.match.turn is None or (seat := table.seats[table.match.turn]).is_played_by_cpu:
        return []
    return [
        _reminder(subscription, "your_turn", table, at)
        for subscription in table.subscriptions
        if subscription.player_id == seat.player_id and "your_turn" in subscription.types
    ]


def warn_of_low_time() -> None:
    """Found by the sweep, since an outage moves deadlines, and one may subscribe in mid-turn."""
    if not (match_ids := {match_id for match_id, _ in _unwarned(Seat.objects.all())}):
        return
    with transaction.atomic():
        # Asked again under the locks, so that neither a move nor another sweep comes between.
        matches = Match.objects.select_for_update(skip_locked=True, no_key=True).in_bulk(match_ids)
        owed = _unwarned(Seat.objects.filter(match__in=matches))
        subscriptions = Subscription.objects.in_bulk([key for _, key in owed])
        tables = {table.match.pk: table for table in load_many(list(matches))}
        outbox.add(
            _reminder(subscriptions[key], "time_low", tables[match_id], now())
            for match_id, key in owed
            if key in subscriptions
        )


def forget_name_of(erased: Player) -> None:
    """Take it out of what is waiting to be sent to their opponents."""
    theirs = Seat.objects.filter(player=erased).values("match")
    waiting = list(Notification.objects.filter(subject__in=theirs))
    tables = {table.match.pk: table for table in load_many(list({one.subject for one in waiting}))}
    for notification in waiting:
        fresh = _data_for(UUID(notification.data["player_id"]), tables[notification.subject])
        notification.data["opponents"] = fresh["opponents"]
    Notification.objects.bulk_update(waiting, ["data"])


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


def _reminder(
    subscription: Subscription, type_: NotificationType, table: Table, at: datetime
) -> Notification:
    data = _data_for(subscription.player_id, table)
    return outbox.notification_for(subscription, type_, table.match.pk, at, data)


def _data_for(player_id: UUID, table: Table) -> dict[str, object]:
    match = table.match
    others = [seat for seat in table.seats if seat.player_id != player_id]
    names = [f"cpu-{seat.level}" if seat.level else seat.username for seat in others]
    return {
        "match_id": match.pk,
        "version": match.version,
        "deadline": rfc3339_or_none(match.deadline),
        "opponents": list(filter(None, names)),
    }
