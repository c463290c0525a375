from typing import Annotated

from msgspec import Struct
from msgspec.structs import astuple

from bergen_core.api.schemas import Page
from bergen_core.types import Count, described
from games.lobby.selectors.inbox import InboxTables
from games.play.schemas.matches import Match, PublicMatch, public_match
from games.play.schemas.positions import Hand, You
from games.play.schemas.words import SeatNumber
from games.play.selectors.tables import Table
from players.models import Player


class ListedMatch(PublicMatch, kw_only=True):
    """A match in a list."""

    your_seat: SeatNumber | None
    hand: Annotated[Hand | None, described("Null without `include=position`.")]
    you: Annotated[You | None, described("Null without `include=position`.")]

    @classmethod
    def of(cls, table: Table, player: Player | None, with_position: bool) -> "ListedMatch":
        seat = table.seat_of(player)
        whole = Match.of(table, player) if with_position else None
        return cls(
            *astuple(public_match(table)),
            your_seat=seat.number if seat else None,
            hand=whole.hand if whole else None,
            you=whole.you if whole else None,
        )


class MatchPage(Page[ListedMatch]):
    pass


class Inbox(Struct):
    your_turn: list[ListedMatch]
    their_turn: Annotated[list[ListedMatch], described("The others that you are playing.")]
    invitations: list[ListedMatch]
    waiting: Annotated[list[ListedMatch], described("Undealt tables at which you sit.")]
    finished: Annotated[list[ListedMatch], described("The last ten.")]
    cancelled: Annotated[
        list[ListedMatch], described("The last ten in which you sat or were invited.")
    ]
    running: Annotated[Count, described("How many matches you are playing, on turn or not.")]

    @classmethod
    def of(cls, inbox: InboxTables, player: Player, with_position: bool) -> "Inbox":
        def listed(tables: list[Table]) -> list[ListedMatch]:
            return [ListedMatch.of(table, player, with_position) for table in tables]

        return cls(
            your_turn=listed(inbox.your_turn),
            their_turn=listed(inbox.their_turn),
            invitations=listed(inbox.invitations),
            waiting=listed(inbox.waiting),
            finished=listed(inbox.finished),
            cancelled=listed(inbox.cancelled),
            running=len(inbox.your_turn) + len(inbox.their_turn),
        )
