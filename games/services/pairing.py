"""Quick matches and rematches. Each gives the table, and whether this call opened it."""

from dataclasses import replace
from uuid import UUID

from django.db.models import QuerySet

from bergen_api.conventions import sql
from bergen_api.conventions.database import after_commit, writing
from bergen_api.conventions.notices import Notice, announce, topic
from bergen_api.conventions.problems import invalid
from games.models import Match, Seat
from games.selectors import tables
from games.selectors.filters import has_seat
from games.selectors.tables import Table
from games.services import lobby
from games.services.changes import lock
from games.services.terms import Opponent, Sitting, Terms
from players.models import Player
from players.selectors import kept_apart_from


def quick(sitting: Sitting, terms: Terms) -> tuple[Table, bool]:
    player = sitting.player
    terms.check(player)
    with writing():
        # An empty lobby has no row to lock, and two callers must not both find it empty.
        sql.lock_name("lobby")
        alike = _waiting_alike(player, terms)
        is_own = has_seat("id", player=player)
        joinable = alike.exclude(
            is_own
            | has_seat("id", player__bot=not player.bot)
            | has_seat("id", player__is_active=False)
            | has_seat("id", player__in=kept_apart_from(player))
        )
        # Asked again under each lock, since anyone may sit down at a table after it was listed.
        for match_id in joinable.values_list("pk", flat=True):
            lock(match_id)
            if joinable.filter(pk=match_id).exists():
                return lobby.join(sitting, match_id), False
        if own := alike.filter(is_own).first():
            return tables.load(own.pk), False
        return lobby.create(sitting, terms), True


def rematch(sitting: Sitting, match_id: UUID) -> tuple[Table, bool]:
    with writing():
        earlier = lock(match_id)
        earlier.require_visible(sitting.player)
        seat = earlier.require_seat(sitting.player)
        earlier.require_finished()
        offered = earlier.match.rematch_id
        if offered and lock(offered).match.status != "cancelled":
            return lobby.join(sitting, offered), False
        table = lobby.create(sitting, _same_terms(earlier, seat))
        earlier.match.rematch_id = table.match.pk
        sql.update(earlier.match, ("rematch",))
        after_commit(lambda: announce(Notice([topic("match", match_id)])))
    return table, True


def _waiting_alike(player: Player, terms: Terms) -> QuerySet[Match]:
    """Public tables of open seats with these settings, oldest first."""
    matches = Match.objects.filter(
        status="waiting",
        visibility="public",
        seat_count=terms.seat_count,
        options=terms.rules.options(),
        turn_seconds=terms.turn_seconds,
        pool__isnull=terms.unrated_reason(player) is not None,
    )
    reserved = has_seat("id", kind="cpu") | has_seat("id", invited=True)
    return matches.exclude(reserved).order_by("created_at", "id")


def _same_terms(earlier: Table, caller: Seat) -> Terms:
    match = earlier.match
    others = earlier.seats[caller.number + 1 :] + earlier.seats[: caller.number]
    if any(seat.player and not seat.player.is_active for seat in others):
        raise invalid({"opponents": ["An opponent's account is closed. Start a new match."]})
    terms = Terms(
        tuple(
            Opponent("cpu" if seat.level else "invite", seat.level, seat.player) for seat in others
        ),
        match.preset,
        match.rules,
        match.turn_seconds,
        match.visibility,
    )
    assert caller.player
    # An unrated match's rematch is never rated by surprise, say because a guest has signed up.
    is_surprise = match.pool is None and terms.unrated_reason(caller.player) is None
    return (
        replace(terms, rated=False) if is_surprise or match.unrated_reason == "by_choice" else terms
    )
