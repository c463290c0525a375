from typing import Any, cast

from django.conf import settings
from django.contrib.admin import AdminSite
from django.contrib.admin.models import LogEntry
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest
from django.shortcuts import redirect
from django.urls import path

from bergen_api.admin import overview
from bergen_api.admin.base import ReadOnlyAdmin, link_to
from bergen_api.admin.clubs import ClubAdmin
from bergen_api.admin.login import LoginForm
from bergen_api.admin.matches import MatchAdmin
from bergen_api.admin.players import PlayerAdmin
from bergen_api.admin.ratings import doubtful_ratings
from bergen_api.admin.reports import ReportAdmin
from bergen_api.admin.tournaments import TournamentAdmin
from bergen_core.realtime.middleware import log_as
from games.history.services import vitals
from games.models import Club, Match, Tournament
from players.models import Player, Report

_RECENT_ACTIONS = 10


class OperatorsSite(AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} admin"
    index_title = "Overview"
    index_template = "admin/home.html"
    login_form = LoginForm

    def __init__(self) -> None:
        super().__init__()
        self.register(Player, PlayerAdmin)
        self.register(Report, ReportAdmin)
        self.register(Match, MatchAdmin)
        self.register(Tournament, TournamentAdmin)
        self.register(Club, ClubAdmin)

    def has_permission(self, request: HttpRequest) -> bool:
        log_as(request, request.user.pk)
        return super().has_permission(request)

    def index(self, request: HttpRequest, extra_context: Any = None) -> Any:
        entries = self.get_log_entries(request).filter(user=request.user.pk)[:_RECENT_ACTIONS]
        actions = [(entry, self._subject_of(entry)) for entry in entries]
        context = {
            "recent_actions": actions,
            "lines": overview.lines(),
            "headings": ("Day", "New players", "Players who finished a match", "Matches finished"),
            "rows": vitals.recent_days(),
        }
        return super().index(request, context)

    def get_urls(self) -> list[Any]:
        own = path("doubtful-ratings/", self.admin_view(doubtful_ratings), name="doubtful_ratings")
        return [own, *super().get_urls()]

    def _subject_of(self, entry: LogEntry) -> str:
        """Named as it is now: the log keeps only ids, so that a deleted name is gone from it."""
        try:
            row = entry.get_edited_object()
        except ObjectDoesNotExist:
            return "(removed)"
        return link_to(row, cast(ReadOnlyAdmin, self.get_model_admin(type(row))).name_of(row))

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        # Django's own page would leave the operator's tokens working.
        return redirect("admin:players_player_reset-password", request.user.pk)
