"""Making and ending subscriptions."""

import base64
import secrets
from collections.abc import Collection, Mapping
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from bergen_core.api import rates
from bergen_core.api.problems import Problem
from bergen_core.types import words_of
from players.accounts import services as accounts
from players.models import NotificationType, Subscription, SubscriptionKind, Token
from players.models.notification import USUAL_TYPES
from players.notifications import limits

# A person who is at the table moves within this time, and their phone stays quiet.
_USUAL_DELAY_SECONDS = {"webhook": 0, "web_push": 30}


def subscribe(
    token: Token,
    kind: SubscriptionKind,
    url: str,
    keys: Mapping[str, str] | None = None,
    types: Collection[NotificationType] | None = None,
    delay_seconds: int | None = None,
) -> Subscription:
    """`keys` are a browser's. A webhook is given a secret."""
    rates.spend([(limits.NEW_SUBSCRIPTIONS, str(token.player_id))])
    with transaction.atomic():
        player = accounts.lock_active(token.player)
        if not Token.objects.filter(pk=token.pk).select_for_update(no_key=True).exists():
            raise Problem("unauthenticated", _("That token has just been revoked."))
        if kind == "web_push":
            # A browser that asks again must not then be told everything twice.
            player.subscriptions.filter(kind=kind, url=url).delete()
        _check_room(token)
        player.revision += 1
        player.save(update_fields=["revision"])
        return token.subscriptions.create(
            player=player,
            kind=kind,
            url=url,
            keys=keys or {"secret": f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"},
            types=[one for one in words_of(NotificationType) if one in (types or USUAL_TYPES)],
            delay_seconds=_USUAL_DELAY_SECONDS[kind] if delay_seconds is None else delay_seconds,
        )


def unsubscribe(token: Token, subscription_id: UUID) -> None:
    deleted = token.subscriptions.filter(pk=subscription_id).delete()[0]
    if not deleted:
        raise Problem("not_found", _("This token has no subscription with that id."))


def _check_room(token: Token) -> None:
    if settings.RATE_LIMITS and (
        token.subscriptions.count() >= limits.MOST_FOR_A_TOKEN
        or token.player.subscriptions.count() >= limits.MOST_FOR_A_PLAYER
    ):
        raise Problem(
            "too_many_subscriptions",
            _(
                "A token may have {most} subscriptions, and a player {most2}. End one, or revoke a "
                "token that you no longer use."
            ).format(most=limits.MOST_FOR_A_TOKEN, most2=limits.MOST_FOR_A_PLAYER),
        )
