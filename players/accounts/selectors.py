from bergen_core.api.problems import Problem
from players.models import Player


def player_named(username: str) -> Player:
    if player := Player.objects.named(username):
        return player
    raise Problem("not_found", "No player has that name.")
