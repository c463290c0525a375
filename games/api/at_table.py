"""The base of routes that read one match. A seat's token is read with it, in one round trip."""

from django.utils.functional import cached_property

from games.play.selectors import tables
from games.play.selectors.tables import Table
from players.api.authentication import BearerAuthentication
from players.api.base import CallerView
from players.models import Token
from players.selectors import token_for


class TableView(CallerView):
    _table_read: Table | None = None

    @cached_property
    def table(self) -> Table:
        return tables.load_for(self.viewer, self.kwargs["match_id"], self._table_read)

    def get_authenticators(self) -> list[BearerAuthentication]:  # type: ignore[override]
        return [BearerAuthentication(self._token_for)]

    def _token_for(self, secret: str) -> Token | None:
        self._table_read, token = tables.load_with_token(self.kwargs["match_id"], secret)
        return token or token_for(secret)
