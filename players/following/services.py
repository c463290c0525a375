"""Making, finding and erasing follows."""

from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils.translation import gettext as _

from bergen_core.api.pagination import Key, Slice, newest_first
from bergen_core.api.problems import Problem, invalid
from bergen_core.times import rfc3339
from players import presence
from players.accounts import services as accounts
from players.accounts.signals import account_erased, account_exported
from players.blocks.services import require_no_block
from players.models import Follow, Player

MOST_FOLLOWED = 1000


def follows_by(
    follower: Player, limit: int, cursor: Key | None = None, online: bool | None = None
) -> Slice[Follow]:
    follows = Follow.objects.filter(follower=follower).select_related("followed")
    if online is not None:
        is_online = Q(followed__in=Player.objects.filter(presence.is_online()))
        follows = follows.filter(is_online if online else ~is_online)
    return newest_first(follows, ("created_at", "followed_id"), limit, cursor)


def follow(follower: Player, followed: Player) -> None:
    if follower == followed:
        raise invalid("username", "yourself", _("You cannot follow yourself."))
    with transaction.atomic():
        accounts.lock_pair(follower, followed)
        require_no_block(follower, [followed])
        others = Follow.objects.filter(follower=follower).exclude(followed=followed)
        if others.count() >= MOST_FOLLOWED:
            raise Problem(
                "too_many_followed",
                _("You follow {most} players already.").format(most=MOST_FOLLOWED),
            )
        Follow.objects.get_or_create(follower=follower, followed=followed)


def unfollow(follower: Player, followed: Player) -> None:
    Follow.objects.filter(follower=follower, followed=followed).delete()


@receiver(account_erased)
def erase_follows(player: Player, **_: Any) -> None:
    Follow.objects.filter(Q(follower=player) | Q(followed=player)).delete()


@receiver(account_exported)
def export_follows(player: Player, **_: Any) -> dict[str, object]:
    follows = Follow.objects.filter(follower=player).select_related("followed")
    return {
        "following": [
            {
                "player_id": follow.followed_id,
                "username": follow.followed.username,
                "created_at": rfc3339(follow.created_at),
            }
            for follow in follows.order_by("created_at")
        ]
    }
