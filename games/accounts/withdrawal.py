"""Taking a player out of matches, when their account closes or they block the host."""

from uuid import UUID

from django.db.models import QuerySet

from games import engine
from games.lobby.selectors.inbox import unanswered_invitations
from games.lobby.services import seating
from games.models import Seat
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


def decline_invitations(invited: Player, host: Player) -> None:
    for match_id, number in unanswered_invitations(invited, host).values_list("match_id", "number"):
        with locked_change(match_id) as change:
            seat = change.table.seats[number]
            if seat.kind == "invite" and not change.match.is_over:
                seating.stand_up(change, seat, "declined")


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
