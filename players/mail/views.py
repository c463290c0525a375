from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import refusals
from bergen_core.api.problems import Problem
from bergen_core.realtime.lanes import Lane, in_lane
from players.accounts.schemas import NewPlayer, Player
from players.mail import schemas, serializers, services
from players.mail.selectors import email_address_of
from players.tokens import guessing
from players.tokens import services as tokens
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class EmailView(CallerView):
    @requires("account")
    @extend_schema(
        operation_id="get_email",
        tags=["accounts"],
        responses={200: OpenApiResponse(schemas.Email, "Your address, which may be null.")},
    )
    def get(self, request: Request) -> Response:
        """Read your e-mail address.

        Nobody else can, and it is used only to reset your password.
        """
        return Response(schemas.Email.of(email_address_of(self.caller)))

    @in_lane(Lane.HEAVY)
    @requires("account")
    @extend_schema(
        operation_id="set_email",
        tags=["accounts"],
        request=serializers.NewEmailSerializer,
        responses={202: OpenApiResponse(schemas.Email, "A link is on its way to `pending`.")},
        extensions=refusals("account_required", "email_disabled"),
    )
    def put(self, request: Request) -> Response:
        """Set your e-mail address.

        It is `pending` until the mailed link has been opened. A confirmed address stands until
        then, and is told of the change. Setting that one again drops the pending one.
        """
        body = self.body(serializers.NewEmailSerializer)
        services.require_mail()
        if self.caller.guest:
            raise Problem("account_required", "Sign up with PATCH me/ before giving an address.")
        tokens.confirm_password(
            rates.address_of(request), self.caller, body.get("current_password")
        )
        return Response(schemas.Email.of(services.set_address(self.caller, body["email"])), 202)

    @in_lane(Lane.HEAVY)
    @requires("account")
    @extend_schema(
        operation_id="remove_email",
        tags=["accounts"],
        request=serializers.RemoveEmailSerializer,
        responses={204: OpenApiResponse(description="You have no address.")},
    )
    def delete(self, request: Request) -> Response:
        """Remove your e-mail address.

        A pending one goes too, and links that were mailed to either stop working.
        """
        password = self.body(serializers.RemoveEmailSerializer).get("current_password")
        tokens.confirm_password(rates.address_of(request), self.caller, password)
        services.remove_address(self.caller)
        return Response(status=204)


class ConfirmationsView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="confirm_email",
        tags=["accounts"],
        auth=[],
        request=serializers.EmailConfirmationSerializer,
        responses={204: OpenApiResponse(description="The address is confirmed.")},
    )
    def post(self, request: Request) -> Response:
        """Confirm an e-mail address.

        A code works once, for an hour.
        """
        services.confirm_address(**self.body(serializers.EmailConfirmationSerializer))
        return Response(status=204)


class ResetsView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="ask_for_password_reset",
        tags=["accounts"],
        auth=[],
        request=serializers.PasswordResetSerializer,
        responses={
            202: OpenApiResponse(description="The same whether the address is known or not.")
        },
        extensions=refusals("email_disabled"),
    )
    def post(self, request: Request) -> Response:
        """Ask for a link to reset a password.

        Each open account that has confirmed this address is mailed one.
        """
        email = self.body(serializers.PasswordResetSerializer)["email"]
        services.require_mail()
        services.ask_for_reset(rates.address_of(request), email)
        return Response(status=202)


class NewPasswordView(CallerView):
    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="reset_password",
        tags=["accounts"],
        auth=[],
        request=serializers.NewPasswordSerializer,
        responses={200: OpenApiResponse(NewPlayer, "The player, with a new token.")},
    )
    def post(self, request: Request) -> Response:
        """Choose a new password with a mailed code.

        Every other token is revoked. A code works once, for an hour.
        """
        player, secret = services.reset_password(**self.body(serializers.NewPasswordSerializer))
        guessing.remember_place(rates.address_of(request), player)
        return Response(NewPlayer(Player.of(player, viewer=player), secret))
