"""A practice match that starts at a position of a finished one."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from bergen_core.api.problems import invalid
from games import engine
from games.engine.storage import load_tiles
from games.lobby.match_settings import Opponent, SeatOptions
from games.lobby.services import seating
from games.models import Hand, Match, Move, Seat
from games.play.selectors.tables import Table
from games.play.services import actions
from games.records import new_seed
from players.accounts import services as accounts

RIVAL_LEVEL = "expert"


class Origin(NamedTuple):
    """All that led to a position, and the seat that is to move there."""

    match: Match
    seq: int
    deals: list[list[str]]
    earlier: list[engine.Action]
    mover: int


def origin_at(table: Table, seq: int) -> Origin:
    table.require_finished()
    table.require_known_rules()
    earlier: list[engine.Action] = []
    for entry in Move.objects.filter(match=table.match).order_by("seq"):
        if not (action := entry.action):
            continue
        if entry.first_seq == seq and entry.kind == "move":
            if any(isinstance(move, engine.Forfeit) for _seat, move in earlier):
                raise invalid(
                    "from.seq",
                    "after_forfeit",
                    _("That is after a forfeit. Choose an earlier move."),
                )
            hands = Hand.objects.filter(match=table.match).order_by("number")
            return Origin(table.match, seq, [hand.deal for hand in hands], earlier, action.seat)
        earlier.append(action)
    raise invalid(
        "from.seq", "unknown_move", _("No move has that seq. Take one from a step of the replay.")
    )


def play_on(
    seat_options: SeatOptions,
    origin: Origin,
    opponents: list[Opponent] | None,
    turn_seconds: int | None,
) -> Table:
    """`opponents` take the other seats in order."""
    match = Match(
        seat_count=origin.match.seat_count,
        preset=origin.match.preset,
        options=origin.match.options,
        unrated_reason="practice",
        visibility="private",
        turn_seconds=turn_seconds,
        seed=new_seed(),
        practice_deals=origin.deals,
        from_match=origin.match.pk,
        from_seq=origin.seq,
    )
    seats = _seats(seat_options, origin, opponents)
    with transaction.atomic():
        seating.check_has_room_for_a_match(accounts.lock_active(seat_options.player))
        change = seating.lay_full_table(match, seats)
        change.by = seat_options.player
        deals = [load_tiles(deal) for deal in origin.deals]
        actions.log_copy(change, deals, origin.earlier)
        match.copied_until = match.version
        actions.start(change)
        change.save()
    return change.table


def _seats(own: SeatOptions, origin: Origin, opponents: list[Opponent] | None) -> list[Seat]:
    others = origin.match.seat_count - 1
    opponents = opponents or [Opponent("cpu")] * others
    if len(opponents) != others or any(opponent.kind != "cpu" for opponent in opponents):
        raise invalid(
            "opponents",
            "wrong_opponents",
            _("Name a CPU for each other seat, which makes {others}.").format(others=others),
        )
    seats = [Seat(kind="cpu", level=opponent.level or RIVAL_LEVEL) for opponent in opponents]
    person = Seat(kind="human", player=own.player, entropy=own.entropy, auto_draw=own.auto_draw)
    seats.insert(origin.mover, person)
    for number, seat in enumerate(seats):
        seat.number = number
    return seats
