from django.apps import AppConfig

from bergen_core.api.problems import KINDS
from bergen_core.features import connect_receivers
from games.problems import GAMES_KINDS


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        KINDS.update(GAMES_KINDS)
        connect_receivers(self)
