"""When each token was last used, to the minute. As with presence, a request only leaves a note."""

from datetime import datetime, timedelta
from uuid import UUID

from bergen_core.times import now
from players.models import Token

_PRECISION = timedelta(minutes=1)
_BATCH = 500

_unstored: dict[UUID, datetime] = {}


def note(token: Token) -> None:
    at, before = now(), last_used_at(token)
    if before is None or at - before > _PRECISION:
        _unstored[token.pk] = at


def store_notes() -> None:
    if notes := dict(list(_unstored.items())[:_BATCH]):
        Token.objects.filter(pk__in=notes).update(last_used_at=max(notes.values()))
        for token_id in notes:
            _unstored.pop(token_id, None)


def last_used_at(token: Token) -> datetime | None:
    return _unstored.get(token.pk, token.last_used_at)
