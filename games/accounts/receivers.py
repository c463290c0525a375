"""What `games` adds to accounts, which know nothing of matches."""

from typing import Any
from urllib.parse import quote

from django.dispatch import receiver
from rest_framework.request import Request

from bergen_core.api.links import link_to
from bergen_core.tasks import enqueue
from games.accounts import withdrawal
from games.history.api.standings import Stats
from games.history.services import importing, rivals
from games.history.services.standings import players_with_open_cpu_matches, totals_of
from games.lobby.selectors.filters import Filters
from games.models import Match, NextSeed, Receipt
from games.play.services import notifying
from players.accounts.signals import account_closed, account_erased, account_exported
from players.blocks.services import player_blocked
from players.models import Player
from players.ratings import ladder

ladder.with_unfinished_matches["cpu"] = players_with_open_cpu_matches()


@receiver(player_blocked)
def end_invitations(blocker: Player, blocked: Player, **_: Any) -> None:
    withdrawal.end_invitations(blocker, blocked)


@receiver(account_closed)
def leave_tables(player: Player, **_: Any) -> None:
    # A ban has no reason of its own, since `bergen-record/1` has no word for it.
    withdrawal.withdraw_from_all(player, "resigned")


@receiver(account_erased)
def erase_imports_and_keys(player: Player, **_: Any) -> None:
    Receipt.objects.filter(player=player).delete()
    NextSeed.objects.filter(player=player).delete()
    # Nobody can see the rest, which housekeeping erases a little at a time.
    if importing.erase_some(Match.objects.filter(importer=player)):
        enqueue("clean_up")


@receiver(account_erased)
def erase_rivalries(player: Player, **_: Any) -> None:
    rivals.forget(player)


@receiver(account_erased)
def erase_name_from_notifications(player: Player, **_: Any) -> None:
    notifying.forget_name_of(player)


@receiver(account_exported)
def export_history(player: Player, request: Request, **_: Any) -> dict[str, object]:
    own = f"players/{quote(str(player))}"
    paths = {
        "records": f"{own}/records/",
        "imports": f"{own}/records/?imported=true",
        "matches": "matches/?player=me",
        "opponents": f"{own}/opponents/",
        "insights": f"{own}/insights/",
        "ratings": f"{own}/ratings/",
    }
    return {
        "stats": Stats.of(totals_of(player, Filters(player=player))),
        "links": {name: link_to(request, f"/api/v1/{path}") for name, path in paths.items()},
    }
