"""Tokens, and the places from which their players have logged in."""

import hashlib
import uuid
from typing import Annotated, Literal

from django.db import models

from bergen_core.db.columns import JsonText
from bergen_core.times import now
from bergen_core.types import named, words_of
from players.models.app import App
from players.models.player import Player

Scope = Annotated[Literal["history", "play", "account"], named("Scope")]


def every_scope() -> list[Scope]:
    return list(words_of(Scope))


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, null=True)
    created_at = models.DateTimeField(default=now)
    scopes = JsonText(default=every_scope)
    app = models.ForeignKey(App, models.CASCADE, null=True, related_name="+")
    last_used_at = models.DateTimeField(null=True)

    def allows(self, scope: Scope) -> bool:
        return scope in self.scopes or (scope == "history" and "play" in self.scopes)

    @staticmethod
    def digest_of(secret: str) -> str:
        # A token is 256 random bits, so a slow hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()


class LoginPlace(models.Model):
    """A network address from which a player has logged in, so that guessers cannot bar it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="login_places")
    # Keyed with the service's secret, since there are few enough addresses to try them all.
    digest = models.CharField(max_length=64)
    last_login_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "digest"], name="one_login_place")]
