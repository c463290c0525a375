from importlib import import_module

from django.apps import AppConfig

from bergen_core.api.problems import KINDS
from players.problems import PLAYERS_KINDS


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        KINDS.update(PLAYERS_KINDS)
        import_module("players.notifications.receivers")
        import_module("players.accounts.receivers")
        import_module("players.blocks.receivers")
        import_module("players.reports.receivers")
