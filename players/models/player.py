import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from bergen_core.db.columns import check, together
from bergen_core.db.locks import lock_name
from bergen_core.times import now
from players import names, reserved_names
from players.models.resting_name import NAME_REST, RestingName

KEPT_OFF_BOARDS = Q(is_active=False) | Q(off_leaderboards=True)
NAME_TAKEN = gettext_lazy("That username is taken. Choose another.")


class PlayerManager(BaseUserManager["Player"]):
    def named(self, username: str) -> "Player | None":
        # Folding a long run of accents is slow, and no spelling of a name is this long.
        if len(username) > names.LONGEST_TYPED:
            return None
        # No name holds a control character, and PostgreSQL refuses to look for a NUL.
        folded = names.fold(username)
        if not folded.isprintable():
            return None
        # Two stored accounts may share a key. Each is still found by its own spellings.
        return self.filter(folded_name=folded).first() or self.alike(username).first()

    def logging_in_as(self, username: str) -> "Player | None":
        """Someone whom an operator has renamed may not know their new name yet."""
        if player := self.named(username):
            return player
        return self.filter(pk__in=_rests_of(username).filter(barred=True).values("player")).first()

    def alike(self, username: str) -> "models.QuerySet[Player]":
        """Those whose name counts as this one, the oldest first."""
        return self.filter(guest=False, name_key=names.key_of(username)).order_by("created_at")

    def get_by_natural_key(self, username: str | None) -> "Player":
        if player := self.named(username or ""):
            return player
        raise Player.DoesNotExist

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        operator = Player(is_staff=True)
        operator.set_password(password)
        with transaction.atomic():
            operator.claim_name(names.checked(username))
            operator.save()
        return operator


class Player(AbstractBaseUser):
    """Deleting an account blanks its row and keeps it, so that opponents' history stays whole."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        gettext_lazy("username"), max_length=names.LONGEST, unique=True, null=True
    )
    folded_name = models.TextField(unique=True, null=True, editable=False)
    name_key = models.BinaryField(null=True)
    guest = models.BooleanField(default=False)
    bot = models.BooleanField(default=False)
    is_staff = models.BooleanField("operator", default=False)
    is_active = models.BooleanField(default=True)
    show_online = models.BooleanField(default=True, db_default=True)
    language = models.CharField(max_length=20, null=True)
    off_leaderboards = models.BooleanField(default=False, db_default=False)
    created_at = models.DateTimeField(default=now)
    # Raised by a new name or subscription, which a process's copy of their matches would lack.
    revision = models.PositiveIntegerField(default=0, db_default=0)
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

    @property
    def is_banned(self) -> bool:
        return not self.is_active and self.username is not None

    def set_name(self, username: str) -> None:
        self.username, self.folded_name = username, names.fold(username)
        self.name_key = names.key_of(username)
        self.revision += 1

    def claim_name(self, username: str) -> None:
        """Set a name, or raise ValidationError. The caller saves it in the same transaction."""
        key = names.key_of(username)
        # No constraint can keep keys apart, since stored accounts may share one.
        lock_name(f"name:{key.hex()}")
        if names.fold(username) != self.folded_name:
            self._require_free(username)
        if not self.username or key != names.key_of(self.username):
            was_own = _rests_of(username).filter(player=self.pk).delete()[0]
            if not was_own:
                self._require_unreserved(username)
            self.rest_name()
        self.set_name(username)

    def rest_name(self) -> None:
        """Keep others from the name that is being given up. Nobody can choose a guest's."""
        if self.username and not self.guest:
            self.resting_names.create(
                digest=RestingName.digest_of(self.username),
                username=self.username,
                until=now() + NAME_REST,
            )

    def _require_free(self, username: str) -> None:
        # In this order, so that a name which is given up just now is seen by one of the two.
        if Player.objects.alike(username).exclude(pk=self.pk).exists():
            raise ValidationError(NAME_TAKEN, "taken")
        if _rests_of(username).exclude(player=self.pk, barred=False).exists():
            message = _("That username was given up in the last {days} days. Choose another.")
            raise ValidationError(message.format(days=NAME_REST.days), "taken")

    def _require_unreserved(self, username: str) -> None:
        if reserved_names.passes_for_computer(username):
            raise ValidationError(
                _("That name could be taken for the computer's. Choose another."),
                "username_like_computer",
            )
        if reserved_names.passes_for_staff(username) and not self.is_staff:
            raise ValidationError(
                _("That name could be taken for the site's staff. Choose another."),
                "username_like_staff",
            )

    def has_perm(self, perm: str, obj: Any = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.has_perm(app_label)


def _rests_of(username: str) -> models.QuerySet[RestingName]:
    return RestingName.objects.filter(digest=RestingName.digest_of(username), until__gt=now())
