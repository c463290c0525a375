"""The base of routes that read one match."""

from django.utils.functional import cached_property

from games.play.selectors import tables
from games.play.selectors.tables import Table
from players.tokens.base import CallerView


class TableView(CallerView):
    @cached_property
    def table(self) -> Table:
        return tables.load_for(self.viewer, self.kwargs["match_id"])
