"""The bases of routes that show matches."""

from django.utils.functional import cached_property

from bergen_core.realtime.long_poll import poll_context
from games.play.selectors import recent_tables, tables
from games.play.selectors.tables import Table
from games.play.selectors.topic_versions import match_topics
from games.play.viewers import Viewer
from players.models import Player
from players.tokens.base import CallerView


class ViewerView(CallerView):
    @cached_property
    def viewer(self) -> Viewer:
        return Viewer(self.caller_with("history"), can_play=self.caller_with("play") is not None)


class TableView(ViewerView):
    """A route under one match, which the caller must be allowed to see."""

    @cached_property
    def table(self) -> Table:
        return self.checked(self._just_announced() or tables.load(self.kwargs["match_id"]))

    def checked(self, table: Table) -> Table:
        table.require_visible(self.viewer.at(table.match))
        table.require_known_rules()
        return table

    @property
    def watcher(self) -> Player | None:
        """The player whose view of this match is shown."""
        return self.viewer.at(self.table.match)

    def _just_announced(self) -> Table | None:
        """The table that this request was woken for, if this process is the one that saved it."""
        if news := poll_context(self.request).news:
            table = recent_tables.recall(self.kwargs["match_id"])
            if table and (match_topics.topic(table.match.pk), table.match.version) in news:
                return table
        return None
