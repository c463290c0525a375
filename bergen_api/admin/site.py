from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest
from django.shortcuts import redirect

from bergen_api.admin.login import LoginForm
from bergen_api.admin.matches import MatchAdmin
from bergen_api.admin.players import PlayerAdmin
from bergen_api.admin.tournaments import TournamentAdmin
from games.models import Match, Tournament
from players.models import Player


class OperatorsSite(AdminSite):
    site_header = site_title = "Bergen admin"
    index_title = "Players and matches"
    login_form = LoginForm

    def __init__(self) -> None:
        super().__init__()
        self.register(Player, PlayerAdmin)
        self.register(Match, MatchAdmin)
        self.register(Tournament, TournamentAdmin)

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        # Django's own page would leave the operator's tokens working.
        return redirect("admin:players_player_reset-password", request.user.pk)
