"""What one socket is kept told of. Nothing is queued: it is sent each thing as that now stands."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar
from uuid import UUID

from django.db.models import Max
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from bergen_core.realtime.dispatcher import Dispatcher
from bergen_core.realtime.lanes import Lane
from bergen_core.realtime.sockets import Socket
from bergen_core.realtime.topics import Versions, topic_versions_of
from bergen_core.realtime.waker import Waker, Watch
from bergen_core.times import now
from games.models.match import UNFINISHED
from games.play.schemas.matches import Match
from games.play.selectors import recent_tables, tables
from games.play.selectors.tables import RECENT_ENTRIES, Table
from games.play.selectors.topic_versions import (
    match_topics,
    present_matches_of,
    rematch_topics,
    seats_topics,
    versions_to_watch,
)
from games.play.viewers import Viewer
from games.remarks import services as remarks
from games.remarks.services import remarks_topics
from games.socket.messages import (
    MOST_FOLLOWED,
    MatchMessage,
    NewsMessage,
    NewsReadMessage,
    RefusedMessage,
    RemarkMessage,
    TournamentMessage,
)
from games.tournaments import selectors as tournaments
from games.tournaments.schemas import Tournament
from games.tournaments.selectors import tournament_topics
from players.models import Player
from players.news import services as news
from players.news.api import NewsItem

T = TypeVar("T")

_NEWS_AT_A_TIME = 100
# More than this many events are read in the heavy lane.
_FEW_EVENTS = 500


class TableReader:
    """All of a process's sockets that are told of a change share one read of the match."""

    def __init__(self, dispatcher: Dispatcher, waker: Waker) -> None:
        self.dispatcher, self.waker = dispatcher, waker
        self._reads: dict[UUID, tuple[asyncio.Task[Table], int]] = {}

    async def read(self, match_id: UUID) -> tuple[Table, int]:
        """The table, and the waker's clock when it was asked for."""
        if match_id not in self._reads:
            # Not in one caller's line, whose backlog would hold up the others.
            reading = self.dispatcher.run_for("shared", partial(_with_recent_log, match_id))
            task = asyncio.create_task(reading)
            self._reads[match_id] = task, self.waker.clock
            task.add_done_callback(lambda _: self._reads.pop(match_id))
        task, since = self._reads[match_id]
        # Shielded, since one client hanging up must not cancel everybody's read.
        return await asyncio.shield(task), since


def _with_recent_log(match_id: UUID) -> Table:
    table = tables.load(match_id)
    table.require_known_rules()
    table.recent_log = table.log_after(max(table.match.version - RECENT_ENTRIES, 0))
    # The next move is likely to be made here.
    recent_tables.keep(table)
    return table


class Feed:
    def __init__(
        self, socket: Socket, viewer: Viewer, caller: Hashable, reader: TableReader
    ) -> None:
        self.watch = Watch()
        self._socket, self._viewer, self._caller, self._reader = socket, viewer, caller, reader
        self._player = viewer.player if viewer.can_play else None
        # The version of each match that the client has, or None before it has been sent any.
        self._sent: dict[UUID, int | None] = {}
        self._followed: set[str] = set()
        self._own: set[UUID] = set()
        self._round: list[str] = []
        # The last item's id, and for a hello that gave none, the key of what was stored by then.
        self._news_after = self._news_stored_after = 0
        self._oldest_unread: int | None = None
        self._opened_at = now()
        self._remarks_sent: tuple[UUID, ...] = ()
        # Read for a hello or a follow, each with the waker's clock before that. Used once.
        self._first_tables: dict[UUID, tuple[Table, int]] = {}

    async def begin(self, matches_after: dict[UUID, int], news_after: int | None) -> None:
        if self._player is None:
            return
        player, since = self._player, self._reader.waker.clock
        news_topic = news.news_topics.topic(player.pk)
        own_topics = [news_topic, seats_topics.topic(player.pk), remarks_topics.topic(player.pk)]

        def read() -> tuple[Versions, list[Table]]:
            versions = topic_versions_of(own_topics)
            if news_after is None:
                self._news_stored_after = _last_stored_news(player)
            self._oldest_unread = news.oldest_unread(player)
            present = present_matches_of(player)
            self._own = set(present)
            self._sent = {key: None for key, status in present.items() if status in UNFINISHED}
            self._sent |= matches_after
            return versions, tables.load_many(list(self._sent))

        versions, found = await self._run(read)
        self._first_tables = {table.match.pk: (table, since) for table in found}
        self._reader.waker.add(self.watch, versions, since)
        self.watch.wake(*map(match_topics.topic, self._sent))
        if news_after is not None:
            self._news_after = news_after
            self.watch.wake(news_topic)

    async def follow_match(self, match_id: UUID, after: int | None) -> None:
        since = self._reader.waker.clock
        table = await self._run(partial(tables.load, match_id))
        await self._watcher_of(table)
        self._follow(match_topics.topic(match_id))
        self._first_tables[match_id] = table, since
        self._sent[match_id] = self._sent.get(match_id) if after is None else after

    async def follow_tournament(self, tournament_id: UUID) -> None:
        await self._run(partial(tournaments.load_for, self._player, tournament_id))
        self._follow(tournament_topics.topic(tournament_id))

    def unfollow_match(self, match_id: UUID) -> None:
        self._followed.discard(match_topics.topic(match_id))
        if match_id not in self._own:
            self._drop(match_id)

    def unfollow_tournament(self, tournament_id: UUID) -> None:
        topic = tournament_topics.topic(tournament_id)
        self._followed.discard(topic)
        self._reader.waker.remove(self.watch, [topic])

    def take_change(self) -> str:
        """In rounds, so that none starves. News is last in its round."""
        if not self._round:
            self._round = sorted(self.watch.changed, key=lambda topic: topic.startswith("news:"))
        topic = self._round.pop(0)
        self.watch.changed.discard(topic)
        return topic

    async def send_change(self, topic: str) -> bool:
        """Whether anything was sent."""
        kind, _, key = topic.partition(":")
        if kind in ("match", "rematch"):
            return await self._send_match(UUID(key))
        if kind == "tournament":
            return topic in self._followed and await self._send_tournament(UUID(key))
        assert self._player
        if kind == "news":
            return await self._send_news(self._player)
        if kind == "remarks":
            return await self._send_remarks(self._player)
        await self._look_for_matches(self._player)
        return False

    def _follow(self, topic: str) -> None:
        if len(self._followed | {topic}) > MOST_FOLLOWED:
            detail = _("A socket follows {most} things at most. Unfollow one first.").format(
                most=MOST_FOLLOWED
            )
            raise Problem("rate_limited", detail)
        self._followed.add(topic)
        # It is then sent afresh, whether or not it has changed.
        self._reader.waker.remove(self.watch, [topic])
        self.watch.wake(topic)

    async def _look_for_matches(self, player: Player) -> None:
        present = await self._read_watching(
            seats_topics.topic(player.pk), partial(present_matches_of, player)
        )
        for match_id in present.keys() - self._sent.keys():
            has_come_and_gone = match_id not in self._own
            if present[match_id] in UNFINISHED or has_come_and_gone:
                self._sent[match_id] = None
                self.watch.wake(match_topics.topic(match_id))
        self._own = set(present)

    async def _send_match(self, match_id: UUID) -> bool:
        if match_id not in self._sent:
            return False
        topic, rematch_topic = match_topics.topic(match_id), rematch_topics.topic(match_id)
        after, is_first = self._sent[match_id], topic not in self.watch.versions
        try:
            table, since = await self._latest(match_id, after)
            watcher = await self._watcher_of(table)
        except Problem as problem:
            return await self._lose_sight(problem, partial(self._drop, match_id))
        match = table.match
        has_rematch = self.watch.versions.get(rematch_topic, match.rematch_id) != match.rematch_id
        if is_news := is_first or has_rematch or match.version != after:
            await self._socket.send(MatchMessage(match=await self._shown(table, watcher, after)))
        self._sent[match_id] = match.version
        self._reader.waker.add(self.watch, versions_to_watch(match), since)
        is_own = table.seat_kept_for(self._player) and not match.is_settled
        if not is_own and topic not in self._followed:
            self._drop(match_id)
        return is_news

    async def _watcher_of(self, table: Table) -> Player | None:
        """Whose view of it is shown. Raises `not_found` if it may not be seen."""
        watcher = self._viewer.at(table.match)
        if table.is_hidden_unless_member(watcher):
            await self._run(partial(table.require_visible, watcher))
        return watcher

    async def _latest(self, match_id: UUID, after: int | None) -> tuple[Table, int]:
        """The table, and the waker's clock after which a notice may be of a later one."""
        if found := self._first_tables.pop(match_id, None):
            found[0].require_known_rules()
            return found
        heard = self._reader.waker.news_of({match_topics.topic(match_id): after or 0})
        if table := recent_tables.announced(match_id, heard):
            return table, 0
        table, since = await self._reader.read(match_id)
        if table.match.version < (after or 0):
            # It joined a read that began before its last message. Only a restore is still older.
            return await self._reader.read(match_id)
        return table, since

    async def _shown(self, table: Table, watcher: Player | None, after: int | None) -> Match:
        if after is None or table.has_log_after(after):
            return Match.of(table, watcher, after)
        lane = Lane.HEAVY if table.match.version - after > _FEW_EVENTS else Lane.PLAY
        return await self._run(partial(Match.of, table, watcher, after), lane)

    def _drop(self, match_id: UUID) -> None:
        topics = [match_topics.topic(match_id), rematch_topics.topic(match_id)]
        self._sent.pop(match_id, None)
        self._first_tables.pop(match_id, None)
        self._followed.discard(topics[0])
        self._reader.waker.remove(self.watch, topics)

    async def _send_tournament(self, tournament_id: UUID) -> bool:
        read = partial(Tournament.as_seen_by, self._player, tournament_id)
        topic = tournament_topics.topic(tournament_id)
        try:
            tournament = await self._read_watching(topic, read, Lane.HEAVY)
        except Problem as problem:
            return await self._lose_sight(problem, partial(self.unfollow_tournament, tournament_id))
        await self._socket.send(TournamentMessage(tournament=tournament))
        return True

    async def _lose_sight(self, problem: Problem, forget: Callable[[], None]) -> bool:
        """Of something that this caller may no longer see. Any other failure is raised again."""
        if problem.code != "not_found":
            raise problem
        forget()
        await self._socket.send(RefusedMessage(id=None, problem=problem.json()))
        return True

    async def _send_remarks(self, player: Player) -> bool:
        """By id and not by time, since one may commit after a later one."""
        since = max(self._opened_at, now() - remarks.LATELY)
        recent = remarks.heard_by(player).filter(at__gte=since).order_by("at")
        heard = await self._read_watching(remarks_topics.topic(player.pk), lambda: list(recent))
        fresh = [remark for remark in heard if remark.pk not in self._remarks_sent]
        for remark in fresh:
            await self._socket.send(RemarkMessage.of(remark))
        self._remarks_sent = tuple(remark.pk for remark in heard)
        return bool(fresh)

    async def _send_news(self, player: Player) -> bool:
        def read() -> tuple[list[NewsItem], int | None]:
            later = news.news_of(player).filter(
                number__gt=self._news_after, pk__gt=self._news_stored_after
            )
            items = [NewsItem.of(item) for item in later.order_by("number")[:_NEWS_AT_A_TIME]]
            return items, news.oldest_unread(player)

        topic = news.news_topics.topic(player.pk)
        items, oldest_unread = await self._read_watching(topic, read)
        was_read = self._oldest_unread not in (None, oldest_unread)
        self._oldest_unread = oldest_unread
        if was_read:
            await self._socket.send(NewsReadMessage())
        for item in items:
            await self._socket.send(NewsMessage(item=item))
            self._news_after = item.id
        if len(items) == _NEWS_AT_A_TIME:
            self.watch.wake(topic)
        return was_read or bool(items)

    async def _read_watching(self, topic: str, read: Callable[[], T], lane: Lane = Lane.PLAY) -> T:
        since = self._reader.waker.clock
        # The version first, so that a change in between makes that stale, and not what is read.
        versions, found = await self._run(lambda: (topic_versions_of([topic]), read()), lane)
        self._reader.waker.add(self.watch, versions, since)
        return found

    async def _run(self, work: Callable[[], T], lane: Lane = Lane.PLAY) -> T:
        return await self._reader.dispatcher.run_for(self._caller, work, lane)


def _last_stored_news(player: Player) -> int:
    return int(player.news.aggregate(last=Max("pk", default=0))["last"])
