from importlib import import_module

from django.apps import AppConfig

from bergen_core.api.problems import KINDS
from games.problems import GAMES_KINDS


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        KINDS.update(GAMES_KINDS)
        import_module("games.accounts.receivers")
        import_module("games.study.receivers")
        import_module("games.tournaments.receivers")
