from uuid import UUID

from bergen_core.api.pagination import Key, Slice, falling, slice_of
from players.models import App, Player


def apps_of(owner: Player, limit: int, cursor: Key | None = None) -> Slice[App]:
    apps = falling(owner.apps.all(), ("created_at", "id"), cursor)
    return slice_of(apps, limit, key=lambda app: (app.created_at, app.id))


def app_with(client_id: str) -> App | None:
    """Not while its owner is banned."""
    try:
        key = UUID(client_id)
    except ValueError:
        return None
    return App.objects.select_related("owner").filter(pk=key, owner__is_active=True).first()
