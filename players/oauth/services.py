from django.db import transaction
from django.db.models import QuerySet

from bergen_core.api.problems import Problem, invalid
from bergen_core.times import now
from players.accounts import services as accounts
from players.models import App, AuthorizationCode, Player, Token
from players.tokens import services as tokens

MOST_APPS = 20


def register(owner: Player, name: str, redirect_uris: list[str]) -> App:
    with transaction.atomic():
        if accounts.lock_active(owner).guest:
            raise Problem("account_required", "Sign up with PATCH me/ to register an app.")
        if owner.apps.count() >= MOST_APPS:
            raise invalid({"body": [f"You have {MOST_APPS} apps already. Delete one first."]})
        return App.objects.create(owner=owner, name=name, redirect_uris=redirect_uris)


def delete(apps: QuerySet[App]) -> int:
    """Their tokens are revoked, which also closes the connections that those hold."""
    with transaction.atomic():
        locked = list(apps.select_for_update())
        tokens.revoke(Token.objects.filter(app__in=locked))
        apps.delete()
    return len(locked)


def forget_expired_codes() -> None:
    AuthorizationCode.objects.filter(expires_at__lt=now()).delete()
