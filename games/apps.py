from django.apps import AppConfig
from django.utils.translation import gettext

from bergen_core.api.problems import FAULT_CODES, KINDS
from bergen_core.features import connect_receivers
from games.engine import words
from games.problems import GAMES_FAULT_CODES, GAMES_KINDS


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        KINDS.update(GAMES_KINDS)
        FAULT_CODES.update(GAMES_FAULT_CODES)
        words.translate = gettext
        connect_receivers(self)
