from typing import Annotated

from msgspec import Struct
from msgspec.structs import astuple

from bergen_core.api.schemas import Page
from bergen_core.types import described
from games.lobby.selectors.inbox import InboxTables
from games.play.schemas.matches import PublicMatch, public_match
from games.play.schemas.words import SeatNumber
from games.play.selectors.tables import Table
from players.models import Player


class ListedMatch(PublicMatch, kw_only=True):
    """A match in a list."""

    your_seat: SeatNumber | None

    @classmethod
    def of(cls, table: Table, player: Player | None) -> "ListedMatch":
        seat = table.seat_of(player)
        return cls(*astuple(public_match(table)), your_seat=seat.number if seat else None)


class MatchPage(Page[ListedMatch]):
    pass


class Inbox(Struct):
    your_turn: list[ListedMatch]
    invitations: list[ListedMatch]
    finished: Annotated[list[ListedMatch], described("The last ten.")]

    @classmethod
    def of(cls, inbox: InboxTables, player: Player) -> "Inbox":
        def listed(tables: list[Table]) -> list[ListedMatch]:
            return [ListedMatch.of(table, player) for table in tables]

        return cls(
            your_turn=listed(inbox.your_turn),
            invitations=listed(inbox.invitations),
            finished=listed(inbox.finished),
        )
