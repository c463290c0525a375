import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import Q

from bergen_core.db.columns import check, together
from bergen_core.times import now
from players import names

KEPT_OFF_BOARDS = Q(is_active=False) | Q(off_leaderboards=True)


class PlayerManager(BaseUserManager["Player"]):
    def named(self, username: str) -> "Player | None":
        # Folding a long run of accents is slow, and no spelling of a name is this long.
        if len(username) > names.LONGEST_TYPED:
            return None
        # No name holds a control character, and PostgreSQL refuses to look for a NUL.
        folded = names.fold(username)
        if not folded.isprintable():
            return None
        # Version 1.0 let two accounts share a key. Each is still found by its own spellings.
        return self.filter(folded_name=folded).first() or self.alike(username).first()

    def alike(self, username: str) -> "models.QuerySet[Player]":
        """Those whose name counts as this one, the oldest first."""
        return self.filter(guest=False, name_key=names.key_of(username)).order_by("created_at")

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
    name_key = models.BinaryField(null=True)
    guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    is_staff = models.BooleanField("operator", default=False)
    is_active = models.BooleanField(default=True)
    show_online = models.BooleanField(default=True, db_default=True)
    off_leaderboards = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=now)
    last_login = None

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "username"

    class Meta:
        constraints = [
            check("name_is_folded", together(Q(username=None), Q(folded_name=None))),
            check("deleted_is_inactive", Q(username__isnull=False) | Q(is_active=False)),
        ]
        indexes = [
            models.Index(fields=["created_at"], condition=Q(guest=True), name="guests"),
            models.Index(fields=["name_key", "id"], condition=Q(guest=False), name="directory"),
            models.Index(fields=["name_key", "id"], condition=Q(bot=True), name="bots"),
            models.Index(fields=["id"], condition=KEPT_OFF_BOARDS, name="kept_off_boards"),
        ]

    def __str__(self) -> str:
        return self.username or "(deleted)"

    def set_name(self, username: str) -> None:
        self.username, self.folded_name = username, names.fold(username)
        self.name_key = names.key_of(username)

    def has_perm(self, perm: str, obj: Any = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.has_perm(app_label)
