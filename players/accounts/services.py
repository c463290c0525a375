"""Making, changing, banning and erasing accounts."""

from collections.abc import Iterable
from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.dispatch import receiver
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from bergen_core.api import rates
from bergen_core.api.errors import as_problem
from bergen_core.api.problems import Problem, invalid
from bergen_core.db.locks import lock_name
from bergen_core.realtime.long_poll import users_waiting
from bergen_core.site import with_contact
from bergen_core.times import now, rfc3339
from players import guest_names, names, presence
from players.accounts.signals import (
    account_closed,
    account_erased,
    account_exported,
    guest_signed_up,
    invite_shown,
    password_changed,
)
from players.models import Player, RestingName, Token
from players.models.player import NAME_TAKEN
from players.tokens import guessing
from players.tokens import services as tokens

# Each leaves a name resting, which others then cannot have.
_RENAMES = rates.Rate(gettext_noop("Too many changes of name by one player"), 10, 86400)


def sign_up(
    username: str, password: str, bot: bool = False, invite: str = "", device: str | None = None
) -> tuple[Player, str]:
    """The new player and their first token."""
    _require_chance_of_entry(invite)
    player = Player(bot=bot, password=_hashed(password, username))
    with transaction.atomic():
        _claim_name(player, username)
        return _admit(player, invite, device)


def admit_guest(invite: str = "", device: str | None = None) -> tuple[Player, str]:
    _require_chance_of_entry(invite)
    player = Player(guest=True)
    player.set_unusable_password()
    with transaction.atomic():
        for name in guest_names.candidates():
            lock_name(f"name:{name}")
            if not Player.objects.filter(folded_name=name).exists():
                break
        player.set_name(name)
        return _admit(player, invite, device)


def change(
    player: Player, *, username: str | None, password: str | None, keeping: Token | None
) -> Player:
    """Set a name, a password or both. A new password revokes every token but `keeping`."""
    if player.guest and (username is None) != (password is None):
        missing = "username" if username is None else "password"
        raise invalid(missing, "required", _("A guest sets a username and a password together."))
    hashed = password and _hashed(password, username or str(player))
    with transaction.atomic():
        player = lock_confirmed(player)
        if username and username != player.username:
            _claim_name(player, username)
            rates.spend([(_RENAMES, str(player.pk))])
        others = player.tokens.exclude(pk__in=[keeping.pk] if keeping else [])
        if hashed and player.guest:
            guest_signed_up.send(Player, player=player)
            # There was no old password for anyone to have used, so their apps stay connected.
            others = others.filter(app=None)
        if hashed:
            player.password, player.guest = hashed, False
            tokens.revoke(others)
            password_changed.send(Player, player=player)
        _save_named(player)
    return player


def set_preferences(player: Player, wishes: dict[str, object]) -> Player:
    with transaction.atomic():
        player = lock_active(player)
        for name, value in wishes.items():
            setattr(player, name, value)
        player.save(update_fields=list(wishes))
    return player


def set_off_leaderboards(player: Player, off: bool) -> None:
    Player.objects.filter(pk=player.pk).update(off_leaderboards=off)


def set_banned(player: Player, banned: bool) -> None:
    with transaction.atomic():
        if banned and player.is_staff:
            _require_another_operator(player)
        Player.objects.filter(pk=player.pk, username__isnull=False).update(is_active=not banned)
        # At an unban too, since one that was given meanwhile is only for leaving.
        tokens.revoke(player.tokens.all())
        if banned:
            player.is_active = False
            _announce_closing(player, banned=True)


def replace_name(player: Player, username: str) -> None:
    """An operator's rename. Every name that they have given up is kept from them too."""
    with transaction.atomic():
        player = lock([player.pk])[player.pk]
        if not (former := player.username):
            raise Problem("not_found", _("The account has been deleted."))
        if names.key_of(username) == names.key_of(former):
            raise Problem("username_taken", _("That counts as the name that they have."))
        # So that an operator can give one of them back.
        player.resting_names.update(barred=False)
        _claim_name(player, username)
        player.resting_names.update(barred=True)
        _save_named(player)


def erase(player: Player) -> None:
    """Blank the account, and have every feature erase what it keeps about it."""
    was_banned = player.is_banned
    with transaction.atomic():
        # Apps are locked before tokens, and the player's own may be among an app's.
        list(player.apps.select_for_update().order_by("pk"))
        player.rest_name()
        player.resting_names.update(player=None, username=None)
        player.login_places.all().delete()
        player.set_unusable_password()
        player.username = player.folded_name = player.name_key = player.language = None
        player.is_active = player.is_staff = False
        player.revision += 1
        player.save()
        tokens.revoke(player.tokens.all())
        presence.forget(player.pk)
        account_erased.send(Player, player=player)
        _announce_closing(player, banned=was_banned)


def clean_up() -> None:
    RestingName.objects.filter(until__lte=now()).delete()
    guessing.forget_old_places()


def lock(ids: Iterable[UUID]) -> dict[UUID, Player]:
    """Hold these players until the transaction ends. Always by id, and after any match."""
    rows = Player.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk")
    return {player.pk: player for player in rows}


def lock_active(player: Player) -> Player:
    """`player` as now stored, unless they were banned or deleted while the request ran."""
    return require_active(lock([player.pk]).get(player.pk))


def lock_pair(caller: Player, named: Player) -> None:
    """Before storing a tie between two, which a deletion could otherwise leave behind."""
    locked = lock([caller.pk, named.pk])
    require_active(locked.get(caller.pk))
    if named.pk not in locked or locked[named.pk].username is None:
        raise Problem("not_found", _("No player has that name."))


def lock_confirmed(player: Player, *, even_if_banned: bool = False) -> Player:
    """For a request that gave `player`'s password, which must not outlive a new one."""
    locked = lock([player.pk]).get(player.pk)
    if not (even_if_banned and locked and locked.is_banned):
        locked = require_active(locked)
    if locked.password != player.password:
        raise invalid(
            "current_password", "password_changed", _("The password has just been changed.")
        )
    return locked


def require_active(player: Player | None) -> Player:
    if player is None or not player.is_active:
        raise Problem("unauthenticated", _("This account is closed."))
    return player


def _announce_closing(player: Player, *, banned: bool) -> None:
    transaction.on_commit(partial(account_closed.send, Player, player=player, banned=banned))


def _require_another_operator(player: Player) -> None:
    # Or two operators could ban each other at once.
    lock_name("operators")
    if not Player.objects.filter(is_staff=True, is_active=True).exclude(pk=player.pk).exists():
        raise Problem("forbidden", _("This is the last operator, and nobody could lift the ban."))


def _claim_name(player: Player, username: str) -> None:
    try:
        player.claim_name(username)
    except ValidationError as error:
        if error.code == "taken":
            raise Problem("username_taken", error.messages[0]) from None
        raise as_problem(ValidationError({"username": error})) from None


def _require_chance_of_entry(invite: str) -> None:
    if settings.SIGN_UP == "closed":
        raise Problem("sign_up_closed", with_contact(_("This site takes no new players.")))
    if settings.SIGN_UP == "invite" and not invite:
        detail = _("New players need a club's invite here. Ask one of its admins for the link.")
        raise Problem("sign_up_closed", with_contact(detail))


def _admit(player: Player, invite: str, device: str | None) -> tuple[Player, str]:
    _save_named(player)
    answers = invite_shown.send(Player, player=player, invite=invite) if invite else []
    if settings.SIGN_UP != "open" and not any(is_good for _receiver, is_good in answers):
        detail = _("That invite is wrong or has ended. Ask for a new one.")
        raise Problem("sign_up_closed", with_contact(detail))
    return player, tokens.issue(player, device)[1]


def _save_named(player: Player) -> None:
    try:
        player.save()
    except IntegrityError:
        raise Problem("username_taken", NAME_TAKEN) from None


def _hashed(password: str, username: str) -> str:
    try:
        validate_password(password, Player(username=username))
    except ValidationError as error:
        raise as_problem(ValidationError({"password": error})) from None
    return make_password(password)


@receiver(users_waiting)
def note_those_waiting(user_ids: list[UUID], **_: Any) -> None:
    presence.note(user_ids)


@receiver(account_exported)
def export_names_and_places(player: Player, **_: Any) -> dict[str, object]:
    return {
        "resting_names": [
            {"username": rest.username, "until": rfc3339(rest.until)}
            for rest in player.resting_names.order_by("until", "pk")
        ],
        "login_places": [
            {"last_login_at": rfc3339(place.last_login_at)}
            for place in player.login_places.order_by("last_login_at")
        ],
    }
