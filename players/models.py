"""Accounts, their tokens, blocks and ratings. Nothing here knows of matches."""

import hashlib
import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import F, Q

from bergen_api.conventions.columns import JsonText, check, one_of, together
from bergen_api.conventions.times import now
from players import names

POOLS = ("duel", "table", "cpu")
PROVISIONAL_MATCHES = 10
RIVALS_TO_BE_RANKED = 5


class PlayerManager(BaseUserManager["Player"]):
    def named(self, username: str) -> "Player | None":
        # Folding a long run of accents is slow, and no spelling of a name is this long.
        if len(username) > 10 * names.LONGEST:
            return None
        # No name holds a control character, and PostgreSQL refuses to look for a NUL.
        folded = names.fold(username)
        return self.filter(folded_name=folded).first() if folded.isprintable() else None

    def get_by_natural_key(self, username: str | None) -> "Player":
        if player := self.named(username or ""):
            return player
        raise Player.DoesNotExist

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        operator = Player(is_staff=True)
        operator.set_name(names.checked(username))
        operator.set_password(password)
        operator.save()
        return operator


class Player(AbstractBaseUser):
    """Deleting an account blanks its row and keeps it, so that opponents' history stays whole."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(max_length=names.LONGEST, unique=True, null=True)
    folded_name = models.TextField(unique=True, null=True, editable=False)
    guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    is_staff = models.BooleanField("operator", default=False)
    is_active = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=now)
    last_login = None

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            check("name_is_folded", together(Q(username=None), Q(folded_name=None))),
            check("deleted_is_inactive", Q(username__isnull=False) | Q(is_active=False)),
        ]
        indexes = [models.Index(fields=["created_at"], condition=Q(guest=True), name="guests")]

    def __str__(self) -> str:
        return self.username or "(deleted)"

    def set_name(self, username: str) -> None:
        self.username, self.folded_name = username, names.fold(username)

    def has_perm(self, perm: str, obj: Any = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.has_perm(app_label)


class Token(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=100, null=True)
    created_at = models.DateTimeField(default=now)

    @staticmethod
    def digest_of(secret: str) -> str:
        # A token is 256 random bits, so a slow hash would add nothing.
        return hashlib.sha256(secret.encode()).hexdigest()


class Block(models.Model):
    blocker = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once"),
            check("not_of_self", ~Q(blocker=F("blocked"))),
        ]


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    pool = models.CharField(max_length=8)
    mu = models.FloatField()
    sigma = models.FloatField()
    matches = models.PositiveIntegerField(default=0)
    # The ids of the first few different opponents: enough to tell when `ranked` is earned.
    rivals = JsonText(default=list)
    ranked = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "pool"], name="rating_once"),
            one_of("pool", POOLS),
            check("is_uncertain", Q(sigma__gt=0)),
        ]
        indexes = [
            models.Index(fields=["pool", "mu", "player"], condition=Q(ranked=True), name="ranking")
        ]
