"""Opening a table, and taking and leaving its seats."""

from dataclasses import replace
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem, invalid
from games import cpu, engine
from games.lobby import limits
from games.lobby.match_settings import MatchSettings, Opponent, SeatOptions
from games.lobby.selectors.inbox import unanswered_invitations
from games.lobby.services import seeds
from games.models import Club, Match, Seat
from games.models.club import is_member
from games.models.log import LogActor
from games.models.match import CancelReason
from games.models.seat import IS_UNFINISHED
from games.models.snapshot import first_snapshot
from games.play.selectors.tables import Table
from games.play.services import actions
from games.play.services.changes import Change, locked_change
from games.play.services.finish import cancel
from players.accounts import services as accounts
from players.blocks.services import is_blocked, require_no_block
from players.models import Player
from players.ratings.services import shown_rating

_MOST_RATED_AGAINST_CPU = 3


def create(seat_options: SeatOptions, wanted: MatchSettings) -> Table:
    with transaction.atomic():
        creator = _lock_creator_and_invited(seat_options.player, wanted.invited)
        if wanted.pool == "cpu":
            wanted = replace(wanted, has_unfinished_matches=_has_most_rated_against_cpu(creator))
        if wanted.club:
            _check_are_members(Club.locked(wanted.club.pk), creator, wanted.opponents)
        wanted.check(creator)
        require_no_block(creator, wanted.invited)
        check_has_room_for_a_match(creator)
        _check_may_invite(creator, wanted.invited)
        match = new_match(wanted, creator, seeds.use_next(creator))
        wanted_seats = enumerate((Opponent("open"), *wanted.opponents))
        change = _lay_table(match, [_new_seat(match, *one) for one in wanted_seats])
        patience = wanted.turn_seconds or limits.LONGEST_TURN_SECONDS
        least = limits.INVITATION_SECONDS if wanted.invited else limits.SHORTEST_WAIT_SECONDS
        change.wait_for(seconds=max(patience, least))
        _seat_person(change, change.table.seats[0], seat_options)
        for seat in change.table.seats:
            if seat.kind == "cpu":
                _log_sitting(change, seat, "cpu")
        _start_if_full(change)
        change.save()
    return change.table


def join(seat_options: SeatOptions, match_id: UUID) -> Table:
    with locked_change(match_id) as change:
        change.table.require_visible(seat_options.player)
        if not change.table.seat_of(seat_options.player):
            _sit_down(change, seat_options)
    return change.table


def _sit_down(change: Change, seat_options: SeatOptions) -> None:
    table = change.table
    table.require_waiting()
    open_seats = (seat for seat in table.seats if seat.kind == "open")
    seat = table.seat_kept_for(seat_options.player) or next(open_seats, None)
    if seat is None:
        raise Problem("no_free_seat", _("The seats that are left are kept for invited players."))
    player = accounts.lock_active(seat_options.player)
    _check_is_open_to(player, table)
    if player.guest and table.match.pool:
        _unrate_for_guest(change)
    if is_blocked(player, by=_there_before(seat, table)):
        raise Problem("blocked", _("A player at this table has blocked you. Choose another."))
    check_has_room_for_a_match(player)
    _seat_person(change, seat, seat_options)
    _start_if_full(change)


def leave(player: Player, match_id: UUID) -> Table:
    with locked_change(match_id) as change:
        table = change.table
        table.require_visible(player)
        seat = table.seat_kept_for(player) or table.require_seat(player)
        table.require_waiting()
        stand_up(change, seat, "declined" if seat.kind == "invite" else "withdrawn")
    return table


def stand_up(change: Change, seat: Seat, reason: CancelReason) -> None:
    """Free the seat. A table that cannot go on without it is cancelled, for this reason."""
    if seat.number == 0 or seat.invited:
        cancel(change, "person", reason, by=seat.number)
        return
    seat.kind, seat.player, seat.rating = "open", None, None
    seat.entropy, seat.auto_draw = "", False
    change.save_seat(seat)
    change.log("leave", "person", [{"type": "seat_left", "seat": seat.number}], seat.number)


def call_off(match_id: UUID) -> None:
    """An operator's cancellation, which alone can stop a match that has been dealt."""
    with locked_change(match_id) as change:
        if change.match.is_over:
            raise Problem("match_not_active", _("This match is already over."))
        cancel(change, "operator", "operator")


def new_match(wanted: MatchSettings, first: Player | None, seed: str) -> Match:
    """Not yet stored. `first` will have seat 0, and is None for a CPU."""
    reason = wanted.unrated_reason(first)
    return Match(
        seat_count=wanted.seat_count,
        preset=wanted.preset,
        options=wanted.rules.options(),
        pool=None if reason else wanted.pool,
        unrated_reason=reason,
        visibility=wanted.visibility,
        turn_seconds=wanted.turn_seconds,
        quick=wanted.quick,
        with_guests=wanted.with_guests,
        club=wanted.club,
        seed=seed,
        practice_deals=wanted.deals and [engine.tile_names(deal) for deal in wanted.deals],
    )


def lay_full_table(match: Match, seats: list[Seat]) -> Change:
    """Store a new match in which the house has seated everyone."""
    change = _lay_table(match, seats)
    for seat in seats:
        _log_sitting(change, seat, "house")
    return change


def rating_on_sitting(match: Match, player: Player | None, level: str | None) -> int | None:
    if match.pool and level:
        return cpu.RATINGS[level]
    return shown_rating(player, match.pool) if match.pool and player else None


def _lay_table(match: Match, seats: list[Seat]) -> Change:
    """Store a new match with an empty log."""
    table = Table(match, seats)
    match.snapshot = first_snapshot(table.start)
    match.save(force_insert=True)
    for seat in seats:
        seat.match = match
        seat.copy_from(match)
    Seat.objects.bulk_create(seats)
    return Change(table)


def _log_sitting(change: Change, seat: Seat, actor: LogActor) -> None:
    change.log("sit", actor, [{"type": "seat_taken", "seat": seat.number}], seat.number)


def _lock_creator_and_invited(creator: Player, invited: list[Player]) -> Player:
    # In one statement, so that the locks are taken in their one order.
    locked = accounts.lock([player.pk for player in (creator, *invited)])
    if not all(player.pk in locked and locked[player.pk].is_active for player in invited):
        raise invalid("opponents", "opponent_closed", _("An opponent's account is closed."))
    return accounts.require_active(locked.get(creator.pk))


def _has_most_rated_against_cpu(player: Player) -> bool:
    seats = Seat.objects.filter(player=player, status="active", pool="cpu", match__tournament=None)
    return seats.count() >= _MOST_RATED_AGAINST_CPU


def _new_seat(match: Match, number: int, opponent: Opponent) -> Seat:
    kind, level, player = opponent
    rating = rating_on_sitting(match, None, level)
    return Seat(
        number=number, kind=kind, level=level, player=player, invited=bool(player), rating=rating
    )


def _seat_person(change: Change, seat: Seat, seat_options: SeatOptions) -> None:
    seat.kind = "human"
    seat.player, seat.entropy, seat.auto_draw = seat_options
    seat.rating = rating_on_sitting(change.match, seat.player, None)
    change.save_seat(seat)
    _log_sitting(change, seat, "person")


def _start_if_full(change: Change) -> None:
    if all(seat.kind in ("human", "cpu") for seat in change.table.seats):
        actions.start(change)


def _unrate_for_guest(change: Change) -> None:
    match = change.match
    if not match.with_guests:
        raise Problem(
            "account_required", _("This match is rated. Sign up with PATCH me/ to join it.")
        )
    match.pool, match.unrated_reason = None, "guest"
    for seat in change.table.seats:
        seat.rating = None
        seat.copy_from(match)


def _there_before(seat: Seat, table: Table) -> list[Player]:
    """The invited count as seated from the start, so nobody who came later can shut them out."""
    return [
        other.player
        for other in table.seats
        if other.player and (other.number == 0 or other.invited or not seat.invited)
    ]


def _check_is_open_to(player: Player, table: Table) -> None:
    host = table.people[0]
    if table.match.quick and player.bot != host.bot:
        if host.bot:
            raise Problem("no_free_seat", _("This quick match's seats are kept for bots."))
        raise Problem("no_free_seat", _("This quick match's seats are kept for people."))
    if club_id := table.match.club_id:
        if not is_member(player, club_id):
            raise Problem(
                "not_member", _("This table is for a club's members. Join the club first.")
            )
        if not all(is_member(person, club_id) for person in table.people):
            raise Problem("no_free_seat", _("A player at this table has left the club."))
    if not all(person.is_active for person in table.people):
        raise Problem("no_free_seat", _("The account of a player at this table is closed."))


def check_has_room_for_a_match(player: Player) -> None:
    seats = Seat.objects.filter(IS_UNFINISHED, player=player, kind="human")
    if settings.RATE_LIMITS and seats.count() >= limits.MOST_UNFINISHED_MATCHES:
        raise Problem(
            "too_many_matches",
            _("You sit in {most} unfinished matches. Finish or leave one first.").format(
                most=limits.MOST_UNFINISHED_MATCHES
            ),
        )


def _check_are_members(club: Club, creator: Player, opponents: tuple[Opponent, ...]) -> None:
    club.require_member(creator)
    if all(opponent.kind == "cpu" for opponent in opponents):
        raise invalid("opponents", "not_in_club", _("A club's match needs a second member."))
    for index, (_kind, _level, player) in enumerate(opponents):
        if player and not is_member(player, club.pk):
            raise invalid(
                f"opponents.{index}.username", "not_in_club", _("They are not in the club.")
            )


def _check_may_invite(creator: Player, invited: list[Player]) -> None:
    if not settings.RATE_LIMITS:
        return
    for player in invited:
        if unanswered_invitations(player, host=creator).count() >= limits.MOST_INVITATIONS:
            raise Problem(
                "too_many_matches",
                _(
                    "{player} has not answered {most} invitations from you. Wait, or leave one of "
                    "those matches."
                ).format(player=player, most=limits.MOST_INVITATIONS),
            )
