import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from players.models import Token
from players.tokens import services as tokens


class Command(changepassword.Command):
    help = "Change a player's password, and revoke their tokens."

    def handle(self, *args: Any, **options: Any) -> str | None:
        said = super().handle(*args, **options)
        username = options["username"] or getpass.getuser()
        tokens.revoke(Token.objects.filter(player__username=username))
        return said
