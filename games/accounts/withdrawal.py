"""Taking a player out of matches, after a ban, a deletion, a block or leaving a club."""

from uuid import UUID

from django.db.models import QuerySet

from games import engine
from games.lobby.selectors.inbox import unanswered_invitations
from games.lobby.services import seating
from games.models import Seat
from games.models.match import CancelReason
from games.models.seat import IS_UNFINISHED
from games.play.services import actions
from games.play.services.changes import Change, locked_change
from players.models import Player


def seats_in_use() -> QuerySet[Seat]:
    return Seat.objects.filter(IS_UNFINISHED, forfeit=None)


def withdraw_from_all(player: Player, reason: engine.ForfeitReason) -> None:
    """Leave every table that is still waiting, and forfeit every running match."""
    # A transaction for each match, since a match is always locked before its players.
    for match_id in seats_in_use().filter(player=player).values_list("match_id", flat=True):
        _withdraw(player, match_id, reason)


def withdraw_banned() -> None:
    """Finish what a ban left undone: a crash may have cut it short."""
    for player in Player.objects.filter(is_active=False, pk__in=seats_in_use().values("player")):
        withdraw_from_all(player, "resigned")


def end_invitations(blocker: Player, blocked: Player) -> None:
    """Whichever of the two sent them."""
    for match_id in unanswered_invitations(blocker, blocked).values_list("match_id", flat=True):
        _leave_table(blocker, match_id, "declined")
    for match_id in unanswered_invitations(blocked, blocker).values_list("match_id", flat=True):
        _leave_table(blocker, match_id, "withdrawn")


def leave_tables_of_club(club_id: UUID, player: Player | None = None) -> None:
    """Those that wait. With no `player` their hosts leave, which cancels them."""
    seats = Seat.objects.filter(IS_UNFINISHED, club_id=club_id, status="waiting")
    for seat in seats.filter(player=player) if player else seats.filter(number=0):
        _leave_table(seat.player, seat.match_id, "withdrawn")


def forfeit(change: Change, seat: Seat, reason: engine.ForfeitReason) -> None:
    """A deletion is the player's own doing, and a ban is an operator's."""
    action = engine.Action(seat.number, engine.Forfeit(reason))
    actions.act(change, action, "person" if reason == "deleted" else "operator")


def _withdraw(player: Player, match_id: UUID, reason: engine.ForfeitReason) -> None:
    with locked_change(match_id) as change:
        seat = change.table.seat_kept_for(player)
        if seat is None or seat.forfeit or change.match.is_over:
            return
        if change.match.status == "waiting":
            seating.stand_up(change, seat, "account_closed")
        else:
            forfeit(change, seat, reason)


def _leave_table(player: Player | None, match_id: UUID, reason: CancelReason) -> None:
    with locked_change(match_id) as change:
        seat = change.table.seat_kept_for(player)
        if seat and change.match.status == "waiting":
            seating.stand_up(change, seat, reason)
