"""The generated calls, and what takes more than one of them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol, Self, TypeVar

import httpx

from bergen_client import types
from bergen_client.calls import Calls
from bergen_client.errors import Refused
from bergen_client.socket import Socket
from bergen_client.transport import API, Call, Transport

T_co = TypeVar("T_co", covariant=True)


class Page(Protocol[T_co]):
    @property
    def results(self) -> Sequence[T_co]: ...
    @property
    def next(self) -> str | None: ...


AnyPage = TypeVar("AnyPage", bound=Page[Any])
Chooser = Callable[[types.Match], types.LegalMove | Mapping[str, Any]]

_WAIT_SECONDS = 25


class Client(Calls):
    """A Bergen service, as the holder of `token` sees it. Threads may share one.

    A request that can safely be sent again is, for up to `patience` seconds.
    """

    def __init__(self, url: str, token: str | None = None, *, patience: float = 60) -> None:
        self._transport = Transport(url, token, patience)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.http.close()

    def pages(self, page: AnyPage) -> Iterator[AnyPage]:
        """This page and those after it, each fetched when it is reached."""
        yield page
        while page.next:
            # The token goes only to this client's own URL, whichever host the link names.
            path = API + httpx.URL(page.next).raw_path.decode().partition(API)[2]
            page = self._transport.read(Call("GET", path, is_repeatable=True), {200: type(page)})
            yield page

    def each(self, page: Page[T_co]) -> Iterator[T_co]:
        """The results of this page and of those after it."""
        for one in self.pages(page):
            yield from one.results

    def play(self, match_id: str, choose: Chooser) -> types.Match:
        """Make the move that `choose` gives on each of your turns, until the match is over."""
        match = self.get_match(match_id)
        while match.result is None:
            if not (match.you and match.you.legal_moves):
                match = self.get_match(match_id, after=match.version, wait=_WAIT_SECONDS)
                continue
            move = choose(match)
            if isinstance(move, Mapping):
                move = {**move, "version": match.version}
            try:
                match = self.make_move(match_id, move, wait=_WAIT_SECONDS)
            except Refused as refusal:
                if refusal.code not in ("stale_version", "match_not_active"):
                    raise
                match = self.get_match(match_id)
        return match

    def socket(self, *, news_after: int | None = None, patience: float = float("inf")) -> Socket:
        """All your matches on one connection, with the news since `news_after`, or from now on.

        It raises once it has been without a connection for `patience` seconds.
        """
        if news_after is None and self._transport.token:
            news_after = self._latest_news()
        return Socket(self._transport, news_after, patience)

    def _latest_news(self) -> int | None:
        """Without an id to resume from, news that came during a first outage would be lost."""
        try:
            return max((item.id for item in self.list_news(limit=1).results), default=0)
        except Refused as refusal:
            if refusal.code != "insufficient_scope":
                raise
            return None
