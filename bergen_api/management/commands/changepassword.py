import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from players.accounts.signals import password_changed
from players.models import Player
from players.tokens import services as tokens


class Command(changepassword.Command):
    help = "Change a player's password, and revoke their tokens."

    def handle(self, *args: Any, **options: Any) -> str | None:
        said = super().handle(*args, **options)
        player = Player.objects.get(username=options["username"] or getpass.getuser())
        tokens.revoke(player.tokens.all())
        password_changed.send(Player, player=player)
        return said
