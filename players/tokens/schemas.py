from typing import Annotated
from uuid import UUID

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from msgspec import Struct

from bergen_core.api.schemas import Page
from bergen_core.times import Time, rfc3339, rfc3339_or_none
from bergen_core.types import described
from players import models
from players.tokens import usage
from players.tokens.scopes import access_to

Secret = Annotated[
    str, described("Send it as `Authorization: Bearer TOKEN`. It is never shown again.")
]


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "players.tokens.authentication.BearerAuthentication"
    name = "bearer"

    def get_security_requirement(self, auto_schema: AutoSchema) -> list[dict[str, list[str]]]:
        access = access_to(auto_schema.view, auto_schema.method)
        if access == "anyone":
            return [{"bearer": []}, {}]
        return [{"bearer": [] if access == "token" else [access]}]

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        about = "A token from `POST guests/`, `POST players/` or `POST tokens/`."
        return {"type": "http", "scheme": "bearer", "description": about}


class NewToken(Struct):
    id: UUID
    name: str | None
    token: Secret


class Token(Struct):
    id: UUID
    name: str | None
    created_at: Time
    last_used_at: Annotated[Time | None, described("To within a minute.")]
    scopes: list[models.Scope]
    app: Annotated[str | None, described("The name of the app that it was given to.")]
    current: Annotated[bool, described("Whether this request was made with it.")]

    @classmethod
    def of(cls, token: models.Token, current: models.Token) -> "Token":
        return cls(
            id=token.id,
            name=token.name,
            created_at=rfc3339(token.created_at),
            last_used_at=rfc3339_or_none(usage.last_used_at(token)),
            scopes=token.scopes,
            app=token.app.name if token.app else None,
            current=token == current,
        )


class TokenPage(Page[Token]):
    pass
