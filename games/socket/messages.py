"""What is said on the socket. Each message is one JSON object, and `type` says which."""

import re
from typing import Annotated, Any, get_args
from uuid import UUID

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from bergen_core.api import schemas
from bergen_core.api.problems import invalid
from bergen_core.times import Time
from bergen_core.types import Count, described, named
from games.play.schemas.matches import Match
from games.play.serializers import LARGEST_SEQ
from games.remarks.api import Remark
from games.tournaments.schemas import Tournament
from players.news.api import LARGEST_ID, NewsItem

MOST_FOLLOWED = 200

MessageId = Annotated[str, Meta(max_length=200)] | int | None
_Version = Annotated[int, Meta(ge=0, le=LARGEST_SEQ)]


class _Message(Struct, tag_field="type", kw_only=True):
    pass


class HelloMessage(_Message, tag="hello"):
    """The first message, within 10 seconds."""

    token: str | None = None
    news_after: Annotated[int, Meta(ge=0, le=LARGEST_ID)] | None = None
    matches_after: Annotated[dict[UUID, _Version], Meta(max_length=2 * MOST_FOLLOWED)] | None = None


class MoveMessage(_Message, tag="move"):
    """Answered once it is committed. The move must have its `version`."""

    match_id: UUID
    move: Annotated[Any, described(**{"$ref": "#/components/schemas/Move"})]
    id: MessageId = None


class _Following(_Message, kw_only=True):
    id: MessageId = None
    match_id: UUID | None = None
    tournament_id: UUID | None = None

    def __post_init__(self) -> None:
        if (self.match_id is None) == (self.tournament_id is None):
            raise ValueError(_("Give either `match_id` or `tournament_id`"))


class FollowMessage(_Following, tag="follow", kw_only=True):
    """Asks for a match or a tournament, now and at each change."""

    after: _Version | None = None


class UnfollowMessage(_Following, tag="unfollow"):
    """The player's own matches are still sent."""


class ReadyMessage(_Message, tag="ready"):
    player_id: UUID | None
    at: Time


class DoneMessage(_Message, tag="done"):
    id: MessageId
    version: Annotated[Count | None, described("After a move, the match's. Otherwise null.")]


class RefusedMessage(_Message, tag="refused"):
    id: MessageId
    problem: schemas.Problem


class MatchMessage(_Message, tag="match"):
    """Its `events` are those since the last version that this socket was sent."""

    match: Match


class TournamentMessage(_Message, tag="tournament"):
    tournament: Tournament


class NewsMessage(_Message, tag="news"):
    item: NewsItem


class NewsReadMessage(_Message, tag="news_read"):
    """Some of the player's news has been marked read, perhaps on another device."""


class RemarkMessage(Remark, tag_field="type", tag="remark"):
    """Table talk in one of the player's matches, their own too."""


class PingMessage(_Message, tag="ping"):
    """After 15 seconds of quiet."""

    at: Time


Request = HelloMessage | MoveMessage | FollowMessage | UnfollowMessage
ClientMessage = Annotated[Request, named("ClientMessage")]
ServerMessage = Annotated[
    ReadyMessage
    | DoneMessage
    | RefusedMessage
    | MatchMessage
    | TournamentMessage
    | NewsMessage
    | NewsReadMessage
    | RemarkMessage
    | PingMessage,
    named("ServerMessage"),
]
_BY_TYPE: dict[str, type[Request]] = {one.__struct_config__.tag: one for one in get_args(Request)}


def id_in(sent: dict[str, Any]) -> MessageId:
    """So that even a message which cannot be read is refused under its own id."""
    try:
        found: MessageId = msgspec.convert(sent.get("id"), MessageId)
    except msgspec.ValidationError:
        return None
    return found


def read_message(sent: dict[str, Any]) -> Request:
    """Fields that it does not know are ignored."""
    kind = str(sent.get("type")).strip().lower()
    if kind not in _BY_TYPE:
        raise invalid(
            "type",
            "invalid_choice",
            _("Choose one of: {choices}.").format(choices=", ".join(_BY_TYPE)),
        )
    try:
        return msgspec.convert(sent | {"type": kind}, _BY_TYPE[kind], strict=False)
    except msgspec.ValidationError as error:
        why, _at, path = str(error).partition(" - at ")
        field = re.search(r"\$\.(\w+)", path)
        raise invalid(field[1] if field else "body", "invalid", f"{why}.") from None
