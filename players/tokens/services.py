"""Logging in and out."""

import secrets
from collections.abc import Collection
from functools import partial

from django.contrib.auth.hashers import check_password
from django.db import transaction
from django.db.models import QuerySet

from bergen_core.api import rates
from bergen_core.api.problems import Problem, invalid
from bergen_core.realtime.notices import Notice, announce
from players.models import App, Player, Scope, Token
from players.models.token import every_scope
from players.tokens import guessing
from players.tokens.topics import token_topics


def new_secret() -> str:
    return f"bgn_{secrets.token_urlsafe(32)}"


def issue(
    player: Player,
    name: str | None = None,
    scopes: Collection[Scope] | None = None,
    *,
    app: App | None = None,
    secret: str | None = None,
) -> tuple[Token, str]:
    """A new token, with every scope unless given fewer, and its secret, which is not stored."""
    granted = [scope for scope in every_scope() if scopes is None or scope in scopes]
    secret = secret or new_secret()
    token = Token.objects.create(
        player=player, name=name, scopes=granted, app=app, digest=Token.digest_of(secret)
    )
    return token, secret


def log_in(
    address: str,
    username: str,
    password: str,
    name: str | None = None,
    scopes: Collection[Scope] | None = None,
) -> tuple[Token, str]:
    if player := authenticate(address, username, password):
        with transaction.atomic():
            # A ban or a new password that came during the slow check must not be outlived.
            unchanged = Player.objects.filter(pk=player.pk, password=player.password)
            if unchanged.filter(is_active=True).select_for_update(no_key=True).first():
                return issue(player, name, scopes)
    raise Problem("bad_credentials", "That username and password do not match an open account.")


def confirm_password(address: str, player: Player, password: str | None) -> None:
    """A full player proves who they are before changing or deleting the account."""
    if player.guest:
        return
    if password is None:
        raise invalid({"current_password": ["Give your current password to do this."]})
    if not _is_password_of(player, password, guessing.count_confirmation(address, player)):
        raise invalid({"current_password": ["That is not your current password."]})


def authenticate(address: str, username: str, password: str) -> Player | None:
    """The open account with this name and password. Only failures count against the limits."""
    player = Player.objects.named(username)
    counted = guessing.count_login(address, username, player)
    if _is_password_of(player, password, counted) and player:
        guessing.remember_place(address, player)
        return player
    return None


def _is_password_of(player: Player | None, password: str, counted: list[rates.Counted]) -> bool:
    """The try is counted beforehand, so that guesses sent at once cannot all slip under a limit."""
    # Django hashes even against no password, so the time taken does not tell who exists.
    if check_password(password, player.password if player else "") and player and player.is_active:
        rates.refund(counted)
        return True
    return False


def revoke(tokens: QuerySet[Token]) -> int:
    """Delete the tokens, and close the connections that they hold."""
    with transaction.atomic():
        # Locked, so that none gains a subscription between the cascade and its own deletion.
        locked = tokens.select_for_update(of=["self"]).order_by("pk")
        topics = [token_topics.topic(token.pk) for token in locked]
        tokens.delete()
        transaction.on_commit(partial(announce, Notice(topics)))
    return len(topics)
