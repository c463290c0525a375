"""Quick matches and rematches. Each gives the table, and whether this call opened it."""

from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from bergen_core.api.problems import invalid
from bergen_core.db.locks import lock_name
from bergen_core.realtime.notices import Notice, announce
from games.lobby.match_settings import MatchSettings, Opponent, SeatOptions
from games.lobby.selectors.filters import has_seat
from games.lobby.services import seating
from games.models import Match, Seat
from games.models.club import is_member
from games.play.selectors import tables
from games.play.selectors.tables import Table
from games.play.selectors.topic_versions import rematch_topics
from games.play.services.changes import lock
from players.blocks.services import kept_apart_from
from players.models import Player


def quick(seat_options: SeatOptions, wanted: MatchSettings) -> tuple[Table, bool]:
    player = seat_options.player
    wanted.check(player)
    with transaction.atomic():
        # An empty lobby has no row to lock, and two callers must not both find it empty.
        lock_name("lobby")
        alike, is_own = _waiting_alike(wanted), has_seat("id", player=player)
        others = alike.exclude(
            is_own
            | has_seat("id", player__bot=not player.bot)
            | has_seat("id", player__is_active=False)
            | has_seat("id", player__in=kept_apart_from(player))
        )
        preferences = _preferences(player, wanted)
        for joinable in map(others.filter, preferences):
            # Asked again under each lock, since anyone may sit down at a table after it was listed.
            for match_id in joinable.values_list("pk", flat=True):
                lock(match_id)
                if joinable.filter(pk=match_id).exists():
                    return seating.join(seat_options, match_id), False
        if own := alike.filter(is_own, preferences[0]).first():
            # The latest call says whether guests are welcome.
            alike.filter(pk=own.pk, quick=True).update(with_guests=wanted.with_guests)
            return tables.load(own.pk), False
        return seating.create(seat_options, wanted), True


def rematch(seat_options: SeatOptions, match_id: UUID) -> tuple[Table, bool]:
    with transaction.atomic():
        earlier = lock(match_id)
        earlier.require_visible(seat_options.player)
        seat = earlier.require_seat(seat_options.player)
        earlier.require_finished()
        offered = earlier.match.rematch_id
        if offered and lock(offered).match.status != "cancelled":
            return seating.join(seat_options, offered), False
        table = seating.create(seat_options, _same_settings(earlier, seat))
        earlier.match.rematch_id = table.match.pk
        earlier.match.save(update_fields=["rematch"])
        transaction.on_commit(lambda: announce(Notice([rematch_topics.topic(match_id)])))
    return table, True


def _preferences(player: Player, wanted: MatchSettings) -> list[Q]:
    """The tables that suit `player` as to rating, the better kind first."""
    is_rated = Q(pool__isnull=False)
    if player.guest:
        return [~is_rated | Q(with_guests=True)]
    if wanted.unrated_reason(player):
        return [~is_rated]
    return [is_rated, has_seat("id", player__guest=True)] if wanted.with_guests else [is_rated]


def _waiting_alike(wanted: MatchSettings) -> QuerySet[Match]:
    """Public tables of open seats with these rules and this clock, oldest first."""
    matches = Match.objects.filter(
        status="waiting",
        visibility="public",
        club=None,
        seat_count=wanted.seat_count,
        options=wanted.rules.options(),
        turn_seconds=wanted.turn_seconds,
    )
    reserved = has_seat("id", kind="cpu") | has_seat("id", invited=True)
    return matches.exclude(reserved).order_by("created_at", "id")


def _same_settings(earlier: Table, caller: Seat) -> MatchSettings:
    match = earlier.match
    others = earlier.seats[caller.number + 1 :] + earlier.seats[: caller.number]
    if any(seat.player and not seat.player.is_active for seat in others):
        raise invalid(
            "opponents", "opponent_closed", _("An opponent's account is closed. Start a new match.")
        )
    wanted = MatchSettings(
        tuple(
            Opponent("cpu" if seat.level else "invite", seat.level, seat.player) for seat in others
        ),
        match.preset,
        match.rules,
        match.turn_seconds,
        match.visibility,
    )
    # It is the club's too, while two of its members meet and nobody has left.
    people, club = earlier.people, match.club
    if club and len(people) > 1 and all(is_member(person, club.pk) for person in people):
        wanted = replace(wanted, club=club, visibility=match.visibility if club.open else "private")
    assert caller.player
    # An unrated match's rematch is never rated by surprise, say because a guest has signed up.
    is_surprise = match.pool is None and wanted.unrated_reason(caller.player) is None
    return (
        replace(wanted, rated=False)
        if is_surprise or match.unrated_reason == "by_choice"
        else wanted
    )
