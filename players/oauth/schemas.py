from typing import Annotated
from uuid import UUID

from msgspec import Struct

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339_or_none
from bergen_core.types import described
from players import models
from players.models.token import every_scope
from players.oauth import selectors
from players.tokens import usage


class App(Struct):
    client_id: UUID
    name: str
    redirect_uris: list[str]

    @classmethod
    def of(cls, app: models.App) -> "App":
        return cls(client_id=app.id, name=app.name, redirect_uris=app.redirect_uris)


class AppPage(Page[App]):
    pass


class Connection(Struct):
    client_id: UUID
    name: str
    scopes: Annotated[list[models.Scope], described("Those of all its tokens together.")]
    last_used_at: Annotated[Time | None, described("To within a minute.")]

    @classmethod
    def of(cls, connection: selectors.Connection) -> "Connection":
        granted = {scope for token in connection.tokens for scope in token.scopes}
        uses = [used for token in connection.tokens if (used := usage.last_used_at(token))]
        return cls(
            client_id=connection.app.id,
            name=connection.app.name,
            scopes=[scope for scope in every_scope() if scope in granted],
            last_used_at=rfc3339_or_none(max(uses, default=None)),
        )


class ConnectionPage(Page[Connection]):
    pass
