from collections.abc import Callable
from uuid import UUID

from rest_framework.permissions import AllowAny, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from bergen_core.api import rates
from bergen_core.api.pagination import PageQuery, page_json
from bergen_core.api.problems import Problem
from bergen_core.api.serializers import Form
from players import selectors
from players.accounts import services as accounts
from players.api.base import CallerView
from players.api.forms import ChangeAccountForm, LogInForm, SignUpForm
from players.blocks import services as blocks
from players.models import Player
from players.tokens import services as tokens


class PlayersView(CallerView):
    permission_classes = [AllowAny]

    def post(self, request: Request) -> Response:
        form = self.body(SignUpForm)
        return _admitted(request, lambda: accounts.sign_up(**form))


class GuestsView(CallerView):
    permission_classes = [AllowAny]

    def post(self, request: Request) -> Response:
        self.body(Form)
        return _admitted(request, accounts.admit_guest)


def _admitted(request: Request, admit: Callable[[], tuple[Player, str]]) -> Response:
    counted = [(rates.SIGN_UPS, rates.address_of(request))]
    rates.spend(counted)
    try:
        player, secret = admit()
    except Problem:
        rates.refund(counted)
        raise
    return Response({"player": selectors.player_json(player), "token": secret}, 201)


class PlayerView(CallerView):
    def get(self, request: Request, username: str) -> Response:
        return Response(selectors.player_json(selectors.player_named(username)))


class ProfileView(CallerView):
    """`me/`, less deletion: that must also end matches, so `games` adds it."""

    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> Response:
        return Response(selectors.player_json(self.caller))

    def patch(self, request: Request) -> Response:
        form = self.body(ChangeAccountForm)
        username, password = form.get("username"), form.get("password")
        player = self.caller
        if username or password:
            tokens.confirm_password(rates.address_of(request), player, form.get("current_password"))
            player = accounts.change(
                player, username=username, password=password, keeping=self.token
            )
        return Response(selectors.player_json(player))


class TokensView(CallerView):
    def get_permissions(self) -> list[AllowAny | IsAuthenticated]:
        return [AllowAny() if self.request.method == "POST" else IsAuthenticated()]

    def get(self, request: Request) -> Response:
        page = selectors.tokens_page(self.token, **self.query(PageQuery))
        return Response(page_json(request, page))

    def post(self, request: Request) -> Response:
        token, secret = tokens.log_in(rates.address_of(request), **self.body(LogInForm))
        return Response({"id": token.id, "name": token.name, "token": secret}, 201)


class TokenView(CallerView):
    def delete(self, request: Request, token_id: UUID | None = None) -> Response:
        if not tokens.revoke(self.caller.tokens.filter(pk=token_id or self.token.pk)):
            raise Problem("not_found", "You have no token with that id.")
        return Response(status=204)


class BlocksView(CallerView):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> Response:
        page = selectors.blocks_page(self.caller, **self.query(PageQuery))
        return Response(page_json(request, page))


class BlockView(CallerView):
    def put(self, request: Request, username: str) -> Response:
        self.body(Form)
        blocks.block(self.caller, selectors.player_named(username))
        return Response(status=204)

    def delete(self, request: Request, username: str) -> Response:
        blocks.unblock(self.caller, selectors.player_named(username))
        return Response(status=204)
