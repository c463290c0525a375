"""Finding, issuing and revoking tokens, and checking passwords."""

import secrets
from collections.abc import Collection, Hashable, Iterable
from copy import copy
from functools import lru_cache, partial

from django.contrib.auth.hashers import check_password
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bergen_core.api import rates
from bergen_core.api.pagination import Key, Slice, newest_first
from bergen_core.api.problems import Problem, invalid
from bergen_core.realtime.notices import Notice, announce
from bergen_core.realtime.topics import TOKEN_KIND, TopicKind
from bergen_core.site import with_contact
from players.models import App, Player, Scope, Token
from players.models.token import every_scope
from players.tokens import guessing


def _token_versions(token_ids: list[str]) -> Iterable[tuple[object, Hashable]]:
    existing = Token.objects.filter(pk__in=token_ids).values_list("pk", flat=True)
    return [(token_id, True) for token_id in existing]


# Every held connection waits on its token's topic, so that revoking the token ends it.
token_topics = TopicKind(TOKEN_KIND, _token_versions)


_TOKEN_AND_PLAYER = (
    "SELECT * FROM players_token JOIN players_player ON players_player.id = player_id"
    " WHERE digest = %s"
)


def token_for(secret: str) -> Token | None:
    """The token and its player, who may be banned, as they are stored at this moment.

    Every request asks, and the ORM takes several times as long as the database. So the rows are
    read by hand, and the ORM is asked only when they differ from those seen before.
    """
    digest = Token.digest_of(secret)
    with connection.cursor() as cursor:
        cursor.execute(_TOKEN_AND_PLAYER, [digest])
        row = cursor.fetchone()
    if row is None or (kept := _token_stored_as(digest, row)) is None:
        return None
    if not kept.player.is_active and not _is_for_leaving(kept.player, kept.scopes):
        return None
    token = copy(kept)
    token.player = copy(kept.player)
    return token


# Each entry takes 4 KB.
@lru_cache(maxsize=3000)
def _token_stored_as(digest: str, row: tuple[object, ...]) -> Token | None:
    return Token.objects.select_related("player").filter(digest=digest).first()


def tokens_of(player: Player, limit: int, cursor: Key | None = None) -> Slice[Token]:
    return newest_first(player.tokens.select_related("app"), ("created_at", "id"), limit, cursor)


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
    if player := _owner_of(address, username, password):
        with transaction.atomic():
            # A ban or a new password that came during the slow check must not be outlived.
            unchanged = Player.objects.filter(pk=player.pk, password=player.password)
            if player := unchanged.select_for_update(no_key=True).first():
                if not _is_for_leaving(player, scopes or ()):
                    require_unbanned(player)
                return issue(player, name, scopes)
    raise Problem("bad_credentials", _("That username and password do not match an account."))


def require_unbanned(player: Player) -> None:
    if player.is_banned:
        detail = _("This account has been banned. It can still be exported and deleted.")
        raise Problem("banned", with_contact(detail))


def _is_for_leaving(player: Player, scopes: Collection[Scope]) -> bool:
    """The one kind of token that a banned player can have."""
    return player.is_banned and set(scopes) == {"account"}


def confirm_password(address: str, player: Player, password: str | None) -> None:
    """A full player proves who they are before changing or deleting the account."""
    if player.guest:
        return
    if password is None:
        raise invalid("current_password", "required", _("Give your current password to do this."))
    if not _is_password_of(player, password, guessing.count_confirmation(address, player)):
        raise invalid("current_password", "wrong_password", _("That is not your current password."))


def authenticate(address: str, username: str, password: str) -> Player | None:
    """The account with this name and password. A banned one is refused as that."""
    if player := _owner_of(address, username, password):
        require_unbanned(player)
    return player


def _owner_of(address: str, username: str, password: str) -> Player | None:
    """Only failures count against the limits."""
    player = Player.objects.logging_in_as(username)
    counted = guessing.count_login(address, username, player)
    if _is_password_of(player, password, counted) and player:
        guessing.remember_place(address, player)
        return player
    return None


def _is_password_of(player: Player | None, password: str, counted: list[rates.Counted]) -> bool:
    """The try is counted beforehand, so that guesses sent at once cannot all slip under a limit."""
    # Django hashes even against no password, so the time taken does not tell who exists.
    if check_password(password, player.password if player else ""):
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
