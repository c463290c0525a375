"""A socket from its hello to its close: the limits, the client's messages, and the service's."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Hashable
from typing import TypeVar
from uuid import UUID

from django.conf import settings
from django.utils.translation import activate
from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.exceptions import APIException

from bergen_core.api import rates
from bergen_core.api.errors import as_problem
from bergen_core.api.problems import Problem, invalid
from bergen_core.api.serializers import validated
from bergen_core.realtime.calls import HungUp
from bergen_core.realtime.dispatcher import Dispatcher
from bergen_core.realtime.sockets import Socket, object_in
from bergen_core.realtime.waker import Waker
from bergen_core.times import now, rfc3339
from games.play.serializers import MoveSerializer
from games.play.services import turns
from games.play.viewers import Viewer
from games.socket import messages
from games.socket.feed import Feed, TableReader
from games.socket.moving import MoveBatches
from players.models import Token
from players.tokens.authentication import accepted_token, note_use
from players.tokens.scopes import require_scope
from players.tokens.services import require_unbanned, token_topics

T = TypeVar("T")

SOCKETS_BY_PLAYER = 20
SOCKETS_BY_ADDRESS = 500
HELLO_SECONDS = 10
QUIET_SECONDS = 15
# Messages in a row that are refused by a rate limit.
_MOST_OVER_THE_LIMIT = 100
_RETRY_SECONDS = 1

_NO_HELLO = 1008
_FAILED = 1011
_STOPPING = 1012
_WRONG_TOKEN = 4401
_PAST_A_LIMIT = 4429


class _Close(Exception):
    """With a close code and a reason."""


class Sockets:
    """Those of one process."""

    def __init__(self, dispatcher: Dispatcher, waker: Waker) -> None:
        self.reader = TableReader(dispatcher, waker)
        self.batches = MoveBatches(dispatcher)
        # By address, and by player's id.
        self._open: Counter[Hashable] = Counter()

    async def serve(self, socket: Socket) -> None:
        # For this socket's task alone.
        activate(socket.language)
        session = _Session(self, socket)
        try:
            await socket.accept()
            try:
                await session.run()
            finally:
                session.end()
        except _Close as close:
            await socket.close(*close.args)
        except HungUp:
            pass

    def player_ids(self) -> set[Hashable]:
        return {who for who in self._open if isinstance(who, UUID)}

    def take_place(self, who: Hashable, most: int) -> Hashable:
        if settings.RATE_LIMITS and self._open[who] >= most:
            raise _Close(_PAST_A_LIMIT, f"You have {most} sockets open. Close one first.")
        self._open[who] += 1
        return who

    def free_place(self, who: Hashable) -> None:
        self._open[who] -= 1
        if not self._open[who]:
            del self._open[who]


class _Session:
    """It does one thing at a time, so a move's `done` comes before the match that it led to."""

    def __init__(self, sockets: Sockets, socket: Socket) -> None:
        self._sockets, self._socket = sockets, socket
        # Not an ExitStack, which would be a twentieth of what a socket costs.
        self._places: list[Hashable] = []
        self._waker = sockets.reader.waker
        self._token: Token | None = None
        self._caller: Hashable = (socket.address, "unproven")
        self._rates = rates.rates_of_caller(socket.address, None)
        self._feed: Feed | None = None
        self._busy = asyncio.Lock()
        self._sent_at = time.monotonic()
        self._over_the_limit = 0
        # Why it has stopped listening.
        self._ending: Exception | None = None

    async def run(self) -> None:
        self._places.append(self._sockets.take_place(self._socket.address, SOCKETS_BY_ADDRESS))
        hello_by = asyncio.get_running_loop().time() + HELLO_SECONDS
        while self._feed is None:
            try:
                async with asyncio.timeout_at(hello_by):
                    text = await self._socket.receive()
            except TimeoutError:
                raise _Close(_NO_HELLO, f"Send a hello within {HELLO_SECONDS} seconds.") from None
            await self._answer(text)
        listening = asyncio.create_task(self._listen(self._feed))
        try:
            await self._tell(self._feed)
        finally:
            listening.cancel()

    def end(self) -> None:
        for who in self._places:
            self._sockets.free_place(who)
        if self._feed:
            self._waker.remove(self._feed.watch, [*self._feed.watch.versions])

    async def _listen(self, feed: Feed) -> None:
        try:
            while True:
                text = await self._socket.receive()
                async with self._busy:
                    await self._answer(text)
        except Exception as ending:
            self._ending = ending
            feed.watch.wake()

    async def _tell(self, feed: Feed) -> None:
        watch = feed.watch
        while not (self._ending or self._waker.is_closed):
            if time.monotonic() >= self._sent_at + QUIET_SECONDS:
                await self._send(messages.PingMessage(at=rfc3339(now())))
                continue
            if not watch.changed:
                await watch.wait(self._sent_at + QUIET_SECONDS - time.monotonic())
                continue
            async with self._busy:
                has_failed = not await self._tell_of(feed)
            if has_failed:
                await asyncio.sleep(_RETRY_SECONDS)
        raise self._ending or _Close(_STOPPING, "The service is stopping.")

    async def _tell_of(self, feed: Feed) -> bool:
        """Send one change. False if it could not be read, and must be tried again."""
        if self._token and token_topics.topic(self._token.pk) in feed.watch.changed:
            raise _Close(_WRONG_TOKEN, "That token has been revoked.")
        topic = feed.take_change()
        try:
            if await feed.send_change(topic):
                self._sent_at = time.monotonic()
        except HungUp:
            raise
        except Exception as error:
            if as_problem(error).code != "unavailable":
                raise _Close(_FAILED, "The service failed.") from None
            feed.watch.wake(topic)
            return False
        return True

    async def _answer(self, text: str | None) -> None:
        sent = {}
        try:
            try:
                message = messages.read_message(sent := object_in(text))
            except Problem:
                await self._counted(lambda: None)
                raise
            answer = await self._do(message)
            self._over_the_limit = 0
        except (HungUp, _Close):
            raise
        except Exception as error:
            await self._refuse(messages.id_in(sent), as_problem(error))
        else:
            await self._send(answer)

    async def _refuse(self, message_id: messages.MessageId, problem: Problem) -> None:
        await self._send(messages.RefusedMessage(id=message_id, problem=problem.json()))
        if problem.code == "unauthenticated" and (self._token or not self._feed):
            raise _Close(_WRONG_TOKEN, "That token is wrong or revoked.")
        self._over_the_limit = self._over_the_limit + 1 if problem.code == "rate_limited" else 0
        if self._over_the_limit >= _MOST_OVER_THE_LIMIT:
            raise _Close(_PAST_A_LIMIT, "Too many messages.")

    async def _do(self, message: messages.Request) -> Struct:
        feed = self._feed
        if isinstance(message, messages.HelloMessage) and feed is None:
            return await self._greet(message)
        if isinstance(message, messages.MoveMessage) and feed:
            return await self._move(message)
        await self._counted(lambda: None)
        if feed is None or isinstance(message, messages.HelloMessage | messages.MoveMessage):
            raise invalid("type", "hello_first", _("Send a `hello` first, and only then."))
        match message:
            case messages.FollowMessage(match_id=UUID() as match_id):
                await feed.follow_match(match_id, message.after)
            case messages.FollowMessage(tournament_id=UUID() as tournament_id):
                await feed.follow_tournament(tournament_id)
            case messages.UnfollowMessage(match_id=UUID() as match_id):
                feed.unfollow_match(match_id)
            case messages.UnfollowMessage(tournament_id=UUID() as tournament_id):
                feed.unfollow_tournament(tournament_id)
        return messages.DoneMessage(id=message.id, version=None)

    async def _greet(self, hello: messages.HelloMessage) -> messages.ReadyMessage:
        secret, named = (hello.token or "").strip(), hello.matches_after or {}
        since = self._waker.clock
        self._rates = rates.rates_of_caller(self._socket.address, secret)
        # Each match that it names is a read of its own.
        token = await self._counted(lambda: accepted_token(secret) if secret else None, len(named))
        if token:
            require_unbanned(token.player)
        caller = token.player_id if token else self._socket.address
        feed = Feed(self._socket, Viewer.of(token), caller, self._sockets.reader)
        await feed.begin(named, hello.news_after)
        self._token, self._caller, self._feed = token, caller, feed
        if token:
            self._socket.user_id = token.player_id
            self._places.append(self._sockets.take_place(caller, SOCKETS_BY_PLAYER))
            self._waker.add(feed.watch, {token_topics.topic(token.pk): True}, since)
        return messages.ReadyMessage(
            player_id=token.player_id if token else None, at=rfc3339(now())
        )

    async def _move(self, message: messages.MoveMessage) -> messages.DoneMessage:
        try:
            token = require_scope(self._token, "play")
            move = turns.Submitted(
                token, message.match_id, **validated(MoveSerializer, message.move)
            )
            if move.version is None:
                raise invalid("version", "required", _("A move on the socket must have it."))
        except (Problem, APIException):
            await self._counted(lambda: None)
            raise
        note_use(token)
        table = await self._sockets.batches.make(move, self._rates, self._caller)
        return messages.DoneMessage(id=message.id, version=table.match.version)

    async def _counted(self, work: Callable[[], T], extra: int = 0) -> T:
        """Each message counts as a request, and takes its turn for a thread as one would."""

        def count_and_work() -> T:
            rates.spend(self._rates, 1 + extra)
            return work()

        return await self._sockets.reader.dispatcher.run_for(self._caller, count_and_work)

    async def _send(self, message: Struct) -> None:
        await self._socket.send(message)
        self._sent_at = time.monotonic()
