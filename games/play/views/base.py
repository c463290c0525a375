"""The bases of routes that show matches."""

from django.utils.functional import cached_property

from bergen_core.realtime.long_poll import poll_context
from games.play.selectors import recent_tables, tables
from games.play.selectors.tables import Table
from games.play.viewers import Viewer
from players.models import Player
from players.tokens.base import CallerView


class ViewerView(CallerView):
    @cached_property
    def viewer(self) -> Viewer:
        return Viewer.of(self.token if self.me else None)


class TableView(ViewerView):
    """A route under one match, which the caller must be allowed to see."""

    @cached_property
    def table(self) -> Table:
        match_id, news = self.kwargs["match_id"], poll_context(self.request).news
        return self.checked(recent_tables.announced(match_id, news) or tables.load(match_id))

    def checked(self, table: Table) -> Table:
        table.require_visible(self.viewer.at(table.match))
        table.require_known_rules()
        return table

    @property
    def watcher(self) -> Player | None:
        """The player whose view of this match is shown."""
        return self.viewer.at(self.table.match)
