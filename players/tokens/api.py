"""Logging in, and listing and ending tokens."""

from typing import Annotated
from uuid import UUID

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem
from bergen_core.api.rates import address_of
from bergen_core.api.schemas import Page
from bergen_core.api.serializers import ChoiceField, ItemsField, StrictSerializer
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.realtime.middleware import log_as
from bergen_core.times import Time, rfc3339, rfc3339_or_none
from bergen_core.types import described
from players import models
from players.fields import PasswordField, UsernameField
from players.models import Scope
from players.tokens import services, usage
from players.tokens.base import CallerView
from players.tokens.scopes import access_to, open_to_banned, requires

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


CREDENTIALS_EXAMPLE = {"username": "kari", "password": "seven tiles in a row"}


class LogInSerializer(StrictSerializer):
    username = UsernameField()
    password = PasswordField()
    name = serializers.CharField(
        max_length=100, required=False, allow_null=True, allow_blank=True, help_text="The device."
    )
    scopes = ItemsField(
        child=ChoiceField(Scope),
        max_length=10,
        required=False,
        allow_null=True,
        help_text="All of them by default.",
    )


_REVOKED = {204: OpenApiResponse(description="The token is revoked.")}


class TokensView(CallerView):
    @requires("account")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_tokens",
        tags=["accounts"],
        responses={200: OpenApiResponse(TokenPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List your tokens.

        Their secrets are not stored, so none is shown.
        """
        page = services.tokens_of(self.caller, **self.query)
        tokens = [Token.of(token, self.token) for token in page.rows]
        return Response(TokenPage(tokens, page.next_link(request)))

    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="log_in",
        tags=["accounts"],
        auth=[],
        request=LogInSerializer,
        examples=examples({"From a phone": {**CREDENTIALS_EXAMPLE, "name": "phone"}}),
        responses={201: OpenApiResponse(NewToken, "The new token.")},
        extensions=refusals("bad_credentials", "banned"),
    )
    def post(self, request: Request) -> Response:
        """Log in.

        Makes a token. Give each device its own, so that each can be revoked alone. A banned
        player gets one only with the scope `account` alone, and it can just export and delete.
        """
        token, secret = services.log_in(address_of(request), **self.body(LogInSerializer))
        log_as(request, token.player_id)
        return Response(NewToken(token.id, token.name, secret), 201)


class CurrentTokenView(CallerView):
    @open_to_banned
    @requires("token")
    @extend_schema(operation_id="log_out", tags=["accounts"], responses=_REVOKED)
    def delete(self, request: Request) -> Response:
        """Log out.

        Revokes the token that this request carries.
        """
        services.revoke(self.caller.tokens.filter(pk=self.token.pk))
        return Response(status=204)


class TokenView(CallerView):
    @requires("account")
    @extend_schema(operation_id="revoke_token", tags=["accounts"], responses=_REVOKED)
    def delete(self, request: Request, token_id: UUID) -> Response:
        """Revoke one of your tokens.

        Its long polls and streams end too. An app may hold several tokens, and
        `DELETE me/connections/{client_id}/` ends them all.
        """
        if not services.revoke(self.caller.tokens.filter(pk=token_id)):
            raise Problem("not_found", _("You have no token with that id."))
        return Response(status=204)


urlpatterns = [
    path("tokens/", TokensView.as_view()),
    path("tokens/current/", CurrentTokenView.as_view()),
    path("tokens/<id:token_id>/", TokenView.as_view()),
]
