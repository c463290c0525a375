"""The limits on wrong passwords, and the places from which an owner gets past other people's."""

from datetime import timedelta

from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_noop

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from bergen_core.times import now
from players import names
from players.models import LoginPlace, Player

_BY_ADDRESS = rates.Rate(gettext_noop("Too many failed logins from one address"), 50, 300)
_BY_NAME_AND_ADDRESS = rates.Rate(
    gettext_noop("Too many failed logins for one name from one address"), 10, 300
)
# An address may be forged, so these three count across all addresses.
_BY_NAME = rates.Rate(gettext_noop("Too many failed logins for one name"), 30, 3600)
_BY_NAME_SLOWED = rates.Rate(
    gettext_noop("Too many failed logins for this name from new addresses"), 1, 5
)
_BY_TOKENS = rates.Rate(gettext_noop("Too many wrong passwords with one player's tokens"), 20, 300)

_MOST_PLACES = 10
_PLACE_LIFE = timedelta(days=365)


def count_login(address: str, username: str, player: Player | None) -> list[rates.Counted]:
    """Count a try as failed, or refuse it. Gives what to refund if the password is right."""
    target = _target_of(str(player or username), player)
    local = _local_rates(address, target)
    if player and player.login_places.filter(digest=_digest_of(player, address)).exists():
        return _spent(local)
    try:
        return _spent([*local, (_BY_NAME, target)])
    except Problem:
        return _spent([*local, (_BY_NAME_SLOWED, target)])


def count_confirmation(address: str, player: Player) -> list[rates.Counted]:
    """Like `count_login`, for one who holds a token. Strangers elsewhere cannot use this up."""
    target = _target_of(str(player), player)
    return _spent([*_local_rates(address, target), (_BY_TOKENS, player.password)])


def remember_place(address: str, player: Player) -> None:
    """`player` has just given or chosen their password at `address`."""
    with transaction.atomic():
        # Locked, so that no place is added behind the account's deletion.
        if not Player.objects.filter(pk=player.pk, is_active=True).select_for_update(no_key=True):
            return
        places = player.login_places
        places.update_or_create(
            digest=_digest_of(player, address), defaults={"last_login_at": now()}
        )
        places.filter(pk__in=places.order_by("-last_login_at", "-pk")[_MOST_PLACES:]).delete()


def forget_old_places() -> None:
    LoginPlace.objects.filter(last_login_at__lt=now() - _PLACE_LIFE).delete()


def _target_of(username: str, player: Player | None) -> str:
    # Guesses at an old password say nothing of a new one, so a reset starts the count afresh.
    return f"{names.key_of(username).hex()}|{player.password if player else ''}"


def _local_rates(address: str, target: str) -> list[rates.Counted]:
    return [(_BY_NAME_AND_ADDRESS, f"{address}|{target}"), (_BY_ADDRESS, address)]


def _spent(counted: list[rates.Counted]) -> list[rates.Counted]:
    rates.spend(counted)
    return counted


def _digest_of(player: Player, address: str) -> str:
    return salted_hmac("login place", f"{player.pk}|{address}", algorithm="sha256").hexdigest()
