"""Signing up, the directory, and the caller's own profile."""

from collections.abc import Callable
from typing import cast
from uuid import UUID

from django.urls import path
from django.utils.translation import gettext_noop
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.openapi import examples, refusals
from bergen_core.api.pagination import MAX_LIMIT, CursorField, PageQuery
from bergen_core.api.problems import Problem
from bergen_core.api.serializers import FlagField, IdField, SeveralField, StrictSerializer
from bergen_core.api.views import reads_query
from bergen_core.realtime.lanes import Lane, in_lane
from bergen_core.realtime.middleware import log_as
from players import presence
from players.accounts import schemas, selectors, services
from players.accounts.signals import account_exported
from players.fields import (
    CurrentPasswordField,
    DeviceField,
    InviteField,
    LanguageField,
    NewPasswordField,
    NewUsernameField,
    UsernameField,
)
from players.models import Player
from players.tokens import guessing
from players.tokens import services as tokens
from players.tokens.api import CREDENTIALS_EXAMPLE, Token
from players.tokens.base import CallerView
from players.tokens.scopes import open_to_banned, requires


class GuestSerializer(StrictSerializer):
    invite = InviteField("A club's, which makes them a member. A site may admit nobody without.")
    device = DeviceField()


class SignUpSerializer(GuestSerializer):
    username = NewUsernameField()
    password = NewPasswordField()
    bot = FlagField(default=False, help_text="Bots are paired and ranked apart from people.")


class DeleteAccountSerializer(StrictSerializer):
    current_password = CurrentPasswordField()


class ChangeAccountSerializer(StrictSerializer):
    current_password = CurrentPasswordField()
    username = NewUsernameField(required=False)
    password = NewPasswordField(required=False)
    show_online = FlagField(required=False, help_text="With false, you never appear online.")
    language = LanguageField()


class PlayersQuery(PageQuery):
    q = UsernameField(required=False, allow_blank=True, help_text="The start of a name.")
    ids = SeveralField(
        child=IdField(), max_length=MAX_LIMIT, required=False, help_text="With commas, or repeated."
    )
    bot = FlagField(required=False)
    online = FlagField(required=False)
    cursor = CursorField(str.encode, UUID)


SIGN_UPS = rates.Rate(gettext_noop("Too many new accounts from one address"), 60, 3600)
_EXPORTS = rates.Rate(gettext_noop("Too many exports of one account"), 20, 3600)
_ADMITTED = {201: OpenApiResponse(schemas.NewPlayer, "The player and their first token.")}


class PlayersView(CallerView):
    @requires("anyone")
    @reads_query(PlayersQuery)
    @extend_schema(
        operation_id="list_players",
        tags=["standings"],
        responses={200: OpenApiResponse(schemas.PlayerPage, "By name.")},
    )
    def get(self, request: Request) -> Response:
        """Find players.

        `q` is compared as names are, so letter case does not matter. Guests and banned players
        are found only by `ids`.
        """
        page = selectors.find_players(**self.query)
        players = schemas.Player.of_each(page.rows, self.me, can_play=self.can_play)
        return Response(schemas.PlayerPage(players, page.next_link(request)))

    @in_lane(Lane.HEAVY)
    @requires("anyone")
    @extend_schema(
        operation_id="sign_up",
        tags=["accounts"],
        auth=[],
        request=SignUpSerializer,
        examples=examples(
            {
                "A person": CREDENTIALS_EXAMPLE,
                "A bot": {**CREDENTIALS_EXAMPLE, "username": "kari-bot", "bot": True},
            }
        ),
        responses=_ADMITTED,
        extensions=refusals("sign_up_closed", "username_taken"),
    )
    def post(self, request: Request) -> Response:
        """Sign up.

        Names are unique whatever their letter case, and one that was given up rests for 90 days.
        Names that pass for staff or the computer are refused, as are common and all-digit
        passwords.
        """
        body = self.body(SignUpSerializer)
        return _admitted(request, lambda: services.sign_up(**body))


class GuestsView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="create_guest",
        tags=["accounts"],
        auth=[],
        request=GuestSerializer,
        responses=_ADMITTED,
        extensions=refusals("sign_up_closed"),
    )
    def post(self, request: Request) -> Response:
        """Play at once, as a guest.

        A guest gets a made-up name and plays unrated. `PATCH me/` makes them a full player.
        """
        body = self.body(GuestSerializer)
        return _admitted(request, lambda: services.admit_guest(**body))


def _admitted(request: Request, admit: Callable[[], tuple[Player, str]]) -> Response:
    counted = [(SIGN_UPS, rates.address_of(request))]
    rates.spend(counted)
    try:
        player, secret = admit()
    except Problem:
        rates.refund(counted)
        raise
    if not player.guest:
        guessing.remember_place(rates.address_of(request), player)
    presence.note([player.pk])
    log_as(request, player.pk)
    return Response(schemas.NewPlayer(schemas.Player.of(player, player), secret), 201)


class PlayerView(CallerView):
    @requires("anyone")
    @extend_schema(
        operation_id="get_player",
        tags=["standings"],
        auth=[],
        responses={200: OpenApiResponse(schemas.Player, "The player.")},
    )
    def get(self, request: Request, username: str) -> Response:
        """Read a player.

        With their rating in each pool. The name may be in any letter case.
        """
        player = selectors.player_named(username)
        return Response(schemas.Player.of(player, self.me, can_play=self.can_play))


class ProfileView(CallerView):
    """`me/`, less deletion: that must also end matches, so `games` adds it."""

    @requires("token")
    @extend_schema(
        operation_id="get_me",
        tags=["accounts"],
        responses={200: OpenApiResponse(schemas.Player, "You.")},
    )
    def get(self, request: Request) -> Response:
        """Read your account.

        Also the way to test a token.
        """
        return Response(schemas.Player.of(self.caller, self.caller, can_play=self.can_play))

    @in_lane(Lane.HEAVY)
    @requires("account")
    @extend_schema(
        operation_id="update_me",
        tags=["accounts"],
        request=ChangeAccountSerializer,
        examples=examples(
            {
                "A guest signs up": CREDENTIALS_EXAMPLE,
                "A new name": {
                    "username": "kari.n",
                    "current_password": CREDENTIALS_EXAMPLE["password"],
                },
            }
        ),
        responses={200: OpenApiResponse(schemas.Player, "You, as changed.")},
        extensions=refusals("username_taken"),
    )
    def patch(self, request: Request) -> Response:
        """Change your name, your password, your language, or whether you appear online.

        A guest sets a name and a password at once, and keeps their history. A full player must give
        `current_password` to change either. A new password revokes your other tokens.
        """
        body = self.body(ChangeAccountSerializer)
        username, password = body.get("username"), body.get("password")
        player = self.caller
        if username or password:
            tokens.confirm_password(rates.address_of(request), player, body.get("current_password"))
            player = services.change(
                player, username=username, password=password, keeping=self.token
            )
            guessing.remember_place(rates.address_of(request), player)
        if wishes := {name: body[name] for name in body.keys() & {"show_online", "language"}}:
            player = services.set_preferences(player, wishes)
        return Response(schemas.Player.of(player, player, can_play=self.can_play))


class ExportView(CallerView):
    @in_lane(Lane.HEAVY)
    @open_to_banned
    @requires("account")
    @extend_schema(
        operation_id="export_me",
        tags=["accounts"],
        responses={200: OpenApiResponse(OpenApiTypes.OBJECT, "A member for each kind of data.")},
    )
    def get(self, request: Request) -> Response:
        """Export your account.

        All that is stored about you, less secrets: `player`, `tokens`, `blocks` and so on. Your
        matches are too many for one answer, so `links` leads to them. Twenty calls an hour.
        """
        player = self.caller
        self.spend(_EXPORTS)
        export: dict[str, object] = {
            "player": schemas.Player.of(player, player, can_play=self.can_play),
            "tokens": [
                Token.of(one, self.token)
                for one in player.tokens.select_related("app").order_by("created_at")
            ],
        }
        for _, members in account_exported.send(Player, player=player, request=request):
            export |= cast(dict[str, object], members)
        return Response(export, headers={"Cache-Control": "no-store"})


urlpatterns = [
    path("players/", PlayersView.as_view()),
    path("players/<str:username>/", PlayerView.as_view()),
    path("me/export/", ExportView.as_view()),
    path("guests/", GuestsView.as_view()),
]
