from django.apps import AppConfig

from bergen_core.api.problems import FAULT_CODES, KINDS
from bergen_core.features import connect_receivers
from players.problems import PLAYERS_FAULT_CODES, PLAYERS_KINDS


class PlayersConfig(AppConfig):
    name = "players"

    def ready(self) -> None:
        KINDS.update(PLAYERS_KINDS)
        FAULT_CODES.update(PLAYERS_FAULT_CODES)
        connect_receivers(self)
