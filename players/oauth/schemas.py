from uuid import UUID

from msgspec import Struct

from bergen_core.api.schemas import Page
from players import models


class App(Struct):
    client_id: UUID
    name: str
    redirect_uris: list[str]

    @classmethod
    def of(cls, app: models.App) -> "App":
        return cls(client_id=app.id, name=app.name, redirect_uris=app.redirect_uris)


class AppPage(Page[App]):
    pass
