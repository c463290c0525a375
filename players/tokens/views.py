from uuid import UUID

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api.openapi import examples, refusals
from bergen_core.api.pagination import PageQuery
from bergen_core.api.problems import Problem
from bergen_core.api.rates import address_of
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from players.tokens import schemas, selectors, services
from players.tokens.base import CallerView
from players.tokens.scopes import requires
from players.tokens.serializers import CREDENTIALS_EXAMPLE, LogInSerializer

_REVOKED = {204: OpenApiResponse(description="The token is revoked.")}


class TokensView(CallerView):
    @requires("account")
    @reads_query(PageQuery)
    @extend_schema(
        operation_id="list_tokens",
        tags=["accounts"],
        responses={200: OpenApiResponse(schemas.TokenPage, "Newest first.")},
    )
    def get(self, request: Request) -> Response:
        """List your tokens.

        Their secrets are not stored, so none is shown.
        """
        page = selectors.tokens_of(self.caller, **self.query)
        tokens = [schemas.Token.of(token, self.token) for token in page.rows]
        return Response(schemas.TokenPage(tokens, page.next_link(request)))

    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="log_in",
        tags=["accounts"],
        auth=[],
        request=LogInSerializer,
        examples=examples({"From a phone": {**CREDENTIALS_EXAMPLE, "name": "phone"}}),
        responses={201: OpenApiResponse(schemas.NewToken, "The new token.")},
        extensions=refusals("bad_credentials"),
    )
    def post(self, request: Request) -> Response:
        """Log in.

        Makes a token. Give each device its own, so that each can be revoked alone.
        """
        token, secret = services.log_in(address_of(request), **self.body(LogInSerializer))
        return Response(schemas.NewToken(token.id, token.name, secret), 201)


class CurrentTokenView(CallerView):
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
            raise Problem("not_found", "You have no token with that id.")
        return Response(status=204)
