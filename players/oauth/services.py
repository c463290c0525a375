"""Registering, connecting and deleting apps.

Locks are taken in one order: the player, the app, and only then its tokens and codes.
"""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils.translation import gettext as _

from bergen_core.api.pagination import Key, Slice, falling, newest_first, slice_of
from bergen_core.api.problems import Problem, invalid
from bergen_core.times import now
from players.accounts import services as accounts
from players.models import App, AuthorizationCode, Player, Token
from players.tokens import services as tokens


class Connection(NamedTuple):
    """An app, and the tokens that one player has given it."""

    app: App
    tokens: list[Token]


def apps_of(owner: Player, limit: int, cursor: Key | None = None) -> Slice[App]:
    return newest_first(owner.apps.all(), ("created_at", "id"), limit, cursor)


def connections_of(player: Player, limit: int, cursor: Key | None = None) -> Slice[Connection]:
    by_app = player.tokens.exclude(app=None).values("app").annotate(since=Min("created_at"))
    ordered = falling(by_app, ("since", "app"), cursor)
    page = slice_of(ordered, limit, key=lambda row: (row["since"], row["app"]))
    given: dict[UUID | None, list[Token]] = {row["app"]: [] for row in page.rows}
    apps = App.objects.in_bulk(given)
    for token in player.tokens.filter(app__in=apps):
        given[token.app_id].append(token)
    connections = [Connection(apps[key], tokens) for key, tokens in given.items() if tokens]
    return Slice(connections, page.next_key)


def app_with(client_id: str) -> App | None:
    """Not while its owner is banned."""
    try:
        key = UUID(client_id)
    except ValueError:
        return None
    return App.objects.select_related("owner").filter(pk=key, owner__is_active=True).first()


MOST_APPS = 20


def register(owner: Player, name: str, redirect_uris: list[str]) -> App:
    with transaction.atomic():
        if accounts.lock_active(owner).guest:
            raise Problem("account_required", _("Sign up with PATCH me/ to register an app."))
        if owner.apps.count() >= MOST_APPS:
            raise invalid(
                "body",
                "too_many_apps",
                _("You have {most} apps already. Delete one first.").format(most=MOST_APPS),
            )
        return App.objects.create(owner=owner, name=name, redirect_uris=redirect_uris)


def delete(apps: QuerySet[App]) -> int:
    """Their tokens are revoked, which also closes the connections that those hold."""
    with transaction.atomic():
        count = revoke_tokens_of(apps)
        apps.delete()
    return count


def revoke_tokens_of(apps: QuerySet[App]) -> int:
    """Also one that an exchange is making at this moment. Gives the number of apps."""
    with transaction.atomic():
        locked = list(apps.select_for_update().order_by("pk"))
        tokens.revoke(Token.objects.filter(app__in=locked))
    return len(locked)


def lock_connection(player_id: UUID, app_id: UUID) -> bool:
    """Hold both until the transaction ends. False if either has been closed meanwhile."""
    player = accounts.lock([player_id])[player_id]
    App.objects.select_for_update(no_key=True).filter(pk=app_id).first()
    # Asked after the wait for the lock, during which its owner may have been banned.
    return player.is_active and app_with(str(app_id)) is not None


def disconnect(player: Player, app_id: UUID) -> None:
    """End every token that the player gave this app, and every code that could become one."""
    with transaction.atomic():
        lock_connection(player.pk, app_id)
        revoked = tokens.revoke(player.tokens.filter(app=app_id))
        codes = AuthorizationCode.objects.filter(player=player, app=app_id).delete()[0]
    if not (revoked or codes):
        raise Problem("not_found", _("No app with that id is connected to your account."))


def forget_expired_codes() -> None:
    AuthorizationCode.objects.filter(expires_at__lt=now()).delete()
