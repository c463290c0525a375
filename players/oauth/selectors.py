from typing import NamedTuple
from uuid import UUID

from django.db.models import Min

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from players.models import App, Player, Token


class Connection(NamedTuple):
    """An app, and the tokens that one player has given it."""

    app: App
    tokens: list[Token]


def apps_of(owner: Player, limit: int, cursor: Key | None = None) -> Slice[App]:
    apps = falling(owner.apps.all(), ("created_at", "id"), cursor)
    return slice_of(apps, limit, key=lambda app: (app.created_at, app.id))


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
