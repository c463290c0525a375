"""A club and who is in it. A match or a tournament only points at its club."""

from __future__ import annotations

import uuid
from typing import Annotated, Any, Literal

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.db.columns import one_of
from bergen_core.times import now
from bergen_core.types import named, words_of
from players.models import Player

ClubRole = Annotated[Literal["member", "admin"], named("ClubRole")]

LONGEST_NAME = 100


class Club(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created_at = models.DateTimeField(default=now)
    name = models.CharField(max_length=LONGEST_NAME)
    # What a search looks in.
    folded_name = models.TextField()
    description = models.TextField(default="")
    open = models.BooleanField(default=False)
    invite = models.CharField(max_length=32, db_index=True)
    # A deleted club's row stays, blank, since its matches point at it.
    deleted = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["created_at", "id"], condition=Q(open=True), name="open_clubs")
        ]

    def __str__(self) -> str:
        return self.name or "(deleted)"

    @classmethod
    def load(cls, club_id: uuid.UUID) -> Club:
        if club := cls.objects.filter(pk=club_id, deleted=False).first():
            return club
        raise Problem("not_found", _("No club has that id."))

    @classmethod
    def locked(cls, club_id: uuid.UUID) -> Club:
        """Until the transaction ends. Any player is locked first."""
        cls.objects.filter(pk=club_id).select_for_update(no_key=True).exists()
        return cls.load(club_id)

    @property
    def members(self) -> models.QuerySet[Membership]:
        return present_members().filter(club=self)

    def role_of(self, player: Player | None) -> ClubRole | None:
        membership = self.members.filter(player=player).first() if player else None
        return membership.role if membership else None

    def require_member(self, player: Player | None) -> None:
        if not self.role_of(player):
            raise Problem("not_member", _("This is for the club's members. Join it first."))

    def require_admin(self, player: Player | None) -> None:
        if self.role_of(player) != "admin":
            raise Problem("not_club_admin")

    def senior_admin(self) -> Player | None:
        admins = self.members.filter(role="admin").select_related("player")
        membership = admins.order_by("joined_at", "id").first()
        return membership.player if membership else None


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    role: models.CharField[str, ClubRole] = models.CharField(max_length=8, default="member")
    joined_at = models.DateTimeField(default=now)
    # By an admin. The row then stays, to keep them out.
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [
            one_of("role", words_of(ClubRole)),
            models.UniqueConstraint(fields=["club", "player"], name="member_once"),
        ]


def present_members() -> models.QuerySet[Membership]:
    """Of every club. A banned player counts again if the ban is lifted."""
    return Membership.objects.filter(removed=False, player__is_active=True)


def clubs_of(player: Player | None, *, removed: bool = False) -> models.QuerySet[Any, Any]:
    """A subquery for the ids of those that `player` is in, or else was removed from."""
    own = Membership.objects.filter(player=player, removed=removed)
    return own.values_list("club", flat=True)


def is_member(player: Player | None, club_id: uuid.UUID | None) -> bool:
    return bool(player and club_id and clubs_of(player).filter(club=club_id).exists())
