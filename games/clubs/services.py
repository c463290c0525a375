"""Making and changing a club, and coming and going. Players are locked before their club."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.dispatch import receiver
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from games.accounts import withdrawal
from games.models import Club, Membership
from games.models.club import ClubRole, clubs_of
from games.models.tournament import TournamentCancelReason
from games.play.selectors.tables import unless_deleted
from games.tournaments.services import in_clubs
from players import names
from players.accounts import services as accounts
from players.accounts.signals import account_closed, account_erased, invite_shown
from players.models import Player

MOST_MEMBERS = 2000
MOST_CLUBS = 50


def create(founder: Player, **fields: Any) -> UUID:
    with transaction.atomic():
        if accounts.lock_active(founder).guest:
            raise Problem("account_required", _("Sign up with PATCH me/ to make a club."))
        _check_has_room_for_a_club(founder)
        club = Club.objects.create(
            folded_name=names.fold(fields["name"]), invite=_new_invite(), **fields
        )
        Membership.objects.create(club=club, player=founder, role="admin")
    return club.pk


def change(admin: Player | None, club_id: UUID, *, new_invite: bool = False, **fields: Any) -> None:
    with _as_admin(club_id, admin) as club:
        for name, value in fields.items():
            setattr(club, name, value)
        club.folded_name = names.fold(club.name)
        if new_invite:
            club.invite = _new_invite()
        club.save()
        # Nothing else here bears on its tournaments, each of which would be locked.
        if "open" in fields:
            transaction.on_commit(partial(in_clubs.keep_to_members, club))


def delete(admin: Player | None, club_id: UUID) -> None:
    with _as_admin(club_id, admin) as club:
        _blank(club, by_operator=admin is None)


def join(player: Player, club_id: UUID, invite: str) -> None:
    with _locked_club(club_id, player) as club:
        if earlier := Membership.objects.filter(club=club, player=player).first():
            if earlier.removed:
                raise Problem("not_member", _("An admin has removed you from this club."))
            return
        if not club.open and not secrets.compare_digest(invite.encode(), club.invite.encode()):
            raise Problem(
                "not_member", _("This club is closed. Ask an admin for its present invite.")
            )
        _check_has_room_for_a_club(player)
        if club.members.count() >= MOST_MEMBERS:
            raise Problem("club_full", _("This club has {most} members.").format(most=MOST_MEMBERS))
        Membership.objects.create(club=club, player=player)
        _keep_an_admin(club)


def leave(player: Player, club_id: UUID) -> None:
    with _locked_club(club_id, player) as club:
        if Membership.objects.filter(club=club, player=player, removed=False).exists():
            _part(club, player)
        else:
            # A retry, perhaps of a request that was cut off before it got this far.
            transaction.on_commit(partial(withdrawal.leave_tables_of_club, club.pk, player))


def remove(admin: Player, club_id: UUID, player_id: UUID) -> None:
    with _as_admin(club_id, admin, player_id) as club:
        membership = _membership_in(club, player_id)
        if player_id != admin.pk:
            membership.removed, membership.role = True, "member"
            membership.save()
        _part(club, membership.player)


def set_role(admin: Player, club_id: UUID, player_id: UUID, role: ClubRole) -> Membership:
    with _as_admin(club_id, admin, player_id) as club:
        membership = _membership_in(club, player_id, removed=False)
        membership.role = role
        membership.save()
        _keep_an_admin(club, passing_over=player_id)
        transaction.on_commit(partial(in_clubs.keep_to_members, club))
        return _membership_in(club, player_id)


def lift_removal(admin: Player, club_id: UUID, player_id: UUID) -> None:
    """They may then join again, as anyone would."""
    with _as_admin(club_id, admin) as club:
        Membership.objects.filter(club=club, player=player_id, removed=True).delete()


@receiver(invite_shown)
def take_in_newcomer(player: Player, invite: str, **_: Any) -> bool:
    if not (club := Club.objects.filter(invite=invite).first()):
        return False
    try:
        join(player, club.pk, invite)
    except Problem:
        return False
    return True


@receiver(account_closed)
def replace_banned_admin(player: Player, **_: Any) -> None:
    for club_id in clubs_of(player):
        with unless_deleted(), _locked_club(club_id, None) as club:
            if Membership.objects.filter(club=club, player=player, role="admin").exists():
                # They know the old one, which may be all that a new account needs.
                club.invite = _new_invite()
                club.save()
            _keep_an_admin(club)
            transaction.on_commit(partial(in_clubs.keep_to_members, club))


@receiver(account_erased)
def leave_clubs(player: Player, **_: Any) -> None:
    for club_id in clubs_of(player).order_by("club"):
        with unless_deleted():
            _part(Club.locked(club_id), player)
    Membership.objects.filter(player=player).delete()


@contextmanager
def _locked_club(club_id: UUID, caller: Player | None, *other_ids: UUID) -> Iterator[Club]:
    """Whoever sits down or enters holds their own lock, so they stay a member meanwhile."""
    with transaction.atomic():
        if caller:
            accounts.require_active(accounts.lock([caller.pk, *other_ids]).get(caller.pk))
        yield Club.locked(club_id)


@contextmanager
def _as_admin(club_id: UUID, admin: Player | None, *other_ids: UUID) -> Iterator[Club]:
    """With no `admin`, it is an operator's doing."""
    with _locked_club(club_id, admin, *other_ids) as club:
        if admin:
            club.require_admin(admin)
        yield club


def _membership_in(club: Club, player_id: UUID, **conditions: bool) -> Membership:
    found = Membership.objects.filter(club=club, player=player_id, **conditions)
    if membership := found.select_related("player").first():
        return membership
    raise Problem("not_found", _("No member has that id."))


def _part(club: Club, player: Player) -> None:
    """A match that has been dealt is still theirs to play."""
    Membership.objects.filter(club=club, player=player, removed=False).delete()
    if not club.members.exists():
        _blank(club, by_operator=False)
        return
    _keep_an_admin(club)
    # Afterwards, since tournaments and matches are locked before players.
    transaction.on_commit(partial(in_clubs.keep_to_members, club))
    transaction.on_commit(partial(withdrawal.leave_tables_of_club, club.pk, player))


def _blank(club: Club, *, by_operator: bool) -> None:
    club.name = club.folded_name = club.description = club.invite = ""
    club.deleted = True
    club.save()
    # Those who were removed stay so, or its tournaments would come into their sight again.
    Membership.objects.filter(club=club, removed=False).delete()
    reason: TournamentCancelReason = "operator" if by_operator else "organiser"
    transaction.on_commit(partial(in_clubs.cancel_all, club, reason))
    transaction.on_commit(partial(withdrawal.leave_tables_of_club, club.pk))


def _keep_an_admin(club: Club, passing_over: UUID | None = None) -> None:
    """The longest-standing member takes over. One who has just stepped down is the last resort."""
    if club.senior_admin():
        return
    by_seniority = club.members.order_by("joined_at", "id")
    if heir := by_seniority.exclude(player=passing_over).first() or by_seniority.first():
        heir.role = "admin"
        heir.save()


def _check_has_room_for_a_club(player: Player) -> None:
    if settings.RATE_LIMITS and clubs_of(player).count() >= MOST_CLUBS:
        raise Problem(
            "too_many_clubs", _("You are in {most} clubs. Leave one first.").format(most=MOST_CLUBS)
        )


def _new_invite() -> str:
    return secrets.token_hex(16)
