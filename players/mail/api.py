"""A player's e-mail address, and a lost password."""

from typing import Annotated, Any

from django.dispatch import receiver
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import refusals
from bergen_core.api.problems import Problem
from bergen_core.api.serializers import StrictSerializer, TextField
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.realtime.middleware import log_as
from bergen_core.types import described
from players import models
from players.accounts.schemas import NewPlayer, Player
from players.accounts.signals import account_erased, account_exported, password_changed
from players.fields import CurrentPasswordField, DeviceField, NewPasswordField
from players.mail import addresses, codes, services
from players.mail.services import email_address_of
from players.models import EmailAddress
from players.tokens import guessing
from players.tokens import services as tokens
from players.tokens.base import CallerView
from players.tokens.scopes import requires


class Email(Struct):
    email: str | None
    confirmed: Annotated[bool, described("Only a confirmed address can reset the password.")]
    pending: Annotated[str | None, described("The address whose link has yet to be opened.")]

    @classmethod
    def of(cls, address: EmailAddress | None) -> "Email":
        if address is None:
            return cls(email=None, confirmed=False, pending=None)
        return cls(address.email, address.confirmed, address.pending)


class AddressField(TextField):
    def __init__(self) -> None:
        about = "Alone, or as `Name <address>`. Its domain may be in any script."
        super().__init__(max_length=400, help_text=about)

    def to_internal_value(self, data: Any) -> str:
        return addresses.checked(super().to_internal_value(data))


class CodeField(TextField):
    def __init__(self) -> None:
        super().__init__(max_length=2000, help_text="The mailed link, or its last part.")

    def to_internal_value(self, data: Any) -> str:
        return codes.code_in(super().to_internal_value(data))


class NewEmailSerializer(StrictSerializer):
    email = AddressField()
    current_password = CurrentPasswordField()


class RemoveEmailSerializer(StrictSerializer):
    current_password = CurrentPasswordField()


class PasswordResetSerializer(StrictSerializer):
    email = AddressField()


class EmailConfirmationSerializer(StrictSerializer):
    code = CodeField()


class NewPasswordSerializer(EmailConfirmationSerializer):
    password = NewPasswordField()
    device = DeviceField()


class EmailView(CallerView):
    @requires("account")
    @extend_schema(
        operation_id="get_email",
        tags=["accounts"],
        responses={200: OpenApiResponse(Email, "Your address, which may be null.")},
    )
    def get(self, request: Request) -> Response:
        """Read your e-mail address.

        Nobody else can, and it is used only to reset your password.
        """
        return Response(Email.of(email_address_of(self.caller)))

    @in_lane(Lane.HEAVY)
    @requires("account")
    @extend_schema(
        operation_id="set_email",
        tags=["accounts"],
        request=NewEmailSerializer,
        responses={202: OpenApiResponse(Email, "A link is on its way to `pending`.")},
        extensions=refusals("account_required", "email_disabled"),
    )
    def put(self, request: Request) -> Response:
        """Set your e-mail address.

        It is `pending` until the mailed link has been opened. A confirmed address stands until
        then, and is told of the change. Setting that one again drops the pending one.
        """
        body = self.body(NewEmailSerializer)
        services.require_mail()
        if self.caller.guest:
            raise Problem("account_required", _("Sign up with PATCH me/ before giving an address."))
        tokens.confirm_password(
            rates.address_of(request), self.caller, body.get("current_password")
        )
        return Response(Email.of(services.set_address(self.caller, body["email"])), 202)

    @in_lane(Lane.HEAVY)
    @requires("account")
    @extend_schema(
        operation_id="remove_email",
        tags=["accounts"],
        request=RemoveEmailSerializer,
        responses={204: OpenApiResponse(description="You have no address.")},
    )
    def delete(self, request: Request) -> Response:
        """Remove your e-mail address.

        A pending one goes too, and links that were mailed to either stop working.
        """
        password = self.body(RemoveEmailSerializer).get("current_password")
        tokens.confirm_password(rates.address_of(request), self.caller, password)
        services.remove_address(self.caller)
        return Response(status=204)


class ConfirmationsView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="confirm_email",
        tags=["accounts"],
        auth=[],
        request=EmailConfirmationSerializer,
        responses={204: OpenApiResponse(description="The address is confirmed.")},
    )
    def post(self, request: Request) -> Response:
        """Confirm an e-mail address.

        A code works once, for an hour.
        """
        services.confirm_address(**self.body(EmailConfirmationSerializer))
        return Response(status=204)


class MailedLink(Struct):
    username: Annotated[str, described("Whose account it is for.")]
    used: Annotated[bool, described("It has confirmed their address, in the last 30 days.")]


class MailedLinksView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="look_up_mailed_link",
        tags=["accounts"],
        auth=[],
        request=EmailConfirmationSerializer,
        responses={
            200: OpenApiResponse(MailedLink, "It is good, and has not been used up by this.")
        },
    )
    def post(self, request: Request) -> Response:
        """Ask whose a mailed link is.

        So that a page can name the account before it acts. A POST keeps the code out of logs.
        """
        found = codes.look_up(**self.body(EmailConfirmationSerializer))
        return Response(MailedLink(str(found.address.player), found.used))


class ResetsView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="ask_for_password_reset",
        tags=["accounts"],
        auth=[],
        request=PasswordResetSerializer,
        responses={
            202: OpenApiResponse(description="The same whether the address is known or not.")
        },
        extensions=refusals("email_disabled"),
    )
    def post(self, request: Request) -> Response:
        """Ask for a link to reset a password.

        Each open account that has confirmed this address is mailed one.
        """
        email = self.body(PasswordResetSerializer)["email"]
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
        request=NewPasswordSerializer,
        responses={200: OpenApiResponse(NewPlayer, "The player, with a new token.")},
    )
    def post(self, request: Request) -> Response:
        """Choose a new password with a mailed code.

        Every other token is revoked. A code works once, for an hour.
        """
        player, secret = services.reset_password(**self.body(NewPasswordSerializer))
        guessing.remember_place(rates.address_of(request), player)
        log_as(request, player.pk)
        return Response(NewPlayer(Player.of(player, viewer=player), secret))


urlpatterns = [
    path("me/email/", EmailView.as_view()),
    path("email-confirmations/", ConfirmationsView.as_view()),
    path("mailed-links/", MailedLinksView.as_view()),
    path("password-resets/", ResetsView.as_view()),
    path("password-resets/confirm/", NewPasswordView.as_view()),
]


@receiver(password_changed)
def drop_replacement(player: models.Player, **_: Any) -> None:
    """It may have been given by whoever knew the old password."""
    services.drop_replacement(player)


@receiver(account_erased)
def erase_address(player: models.Player, **_: Any) -> None:
    services.forget_address(player)


@receiver(account_exported)
def export_address(player: models.Player, **_: Any) -> dict[str, object]:
    return {"email": Email.of(email_address_of(player))}
