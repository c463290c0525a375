from importlib import import_module

from django.apps import AppConfig

from bergen_core.api.problems import KINDS
from players.problems import PLAYERS_KINDS


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        KINDS.update(PLAYERS_KINDS)
        for feature in ("accounts", "blocks", "reports", "notifications", "oauth", "mail"):
            import_module(f"players.{feature}.receivers")
