from django.apps import AppConfig

from bergen_core.api.problems import KINDS
from bergen_core.features import connect_receivers
from players.problems import PLAYERS_KINDS


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        KINDS.update(PLAYERS_KINDS)
        connect_receivers(self)
