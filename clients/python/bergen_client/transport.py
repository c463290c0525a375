"""Sending a request, and sending it again where that is safe."""

import random
import re
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from bergen_client.answers import Answer, as_json, decode
from bergen_client.errors import BergenError, Refused, Unreachable
from bergen_client.types import Event, Problem

T = TypeVar("T")

API = "/api/v1/"
# Longer than a busy service takes to answer, or a stream to send its comment.
_SILENCE_SECONDS = 35
_CONNECT_SECONDS = 10
_LONGEST_PAUSE = 3
# A service that has never answered is more likely misnamed than restarting.
_FIRST_CONTACT_SECONDS = 2
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_PASSING = (429, 502, 503, 504)


@dataclass
class Call:
    method: str
    path: str
    query: Mapping[str, Any] = field(default_factory=dict)
    body: object = None
    key: str | None = None
    known: Answer | None = None
    # Whether a second copy is harmless even with no key.
    is_repeatable: bool = False


def new_key() -> str:
    return str(uuid.uuid4())


def path_part(value: object) -> str:
    """Refuses what would lead to another route, as `me/blocks/../` does to `me/`."""
    text = str(value)
    if not text.strip(".") or "/" in text:
        raise ValueError(f"{text!r} is not a name or an id.")
    return quote(text, safe="")


class Retries:
    """The pauses between attempts, which grow until patience has run out."""

    def __init__(self) -> None:
        self._pause = 0.1
        self._first_failure: float | None = None

    def pause_or_raise(self, error: BergenError, patience: float) -> None:
        self._first_failure = self._first_failure or time.monotonic()
        asked = error.retry_after if isinstance(error, Refused) else None
        # Spread out, so that a restarted service does not get all its clients back at once.
        pause = (asked or 0) + self._pause * random.uniform(0.5, 1)
        if time.monotonic() + pause > self._first_failure + patience:
            raise error
        time.sleep(pause)
        self._pause = min(2 * self._pause, _LONGEST_PAUSE)


class Transport:
    def __init__(self, url: str, token: str | None, patience: float) -> None:
        self.url = url.strip().rstrip("/").removesuffix(API.rstrip("/"))
        self.token = (token or "").strip() or None
        self.patience = patience
        if not re.match(r"https?://[^/]", self.url):
            raise ValueError(f"The URL must begin with http:// or https://, unlike {url!r}.")
        if self.token and not re.fullmatch(r"[!-~]+", self.token):
            raise ValueError("The token has a space or another character that no token has.")
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            self.http = httpx.Client(base_url=self.url, headers=headers)
        except httpx.InvalidURL as error:
            raise ValueError(f"{url!r} is not a URL. {error}") from None
        self._has_answered = False

    def send(self, call: Call, *, stream: bool = False) -> httpx.Response:
        """The answer, if it is a success or a 304."""
        request, retries, may_be_done = self._request(call), Retries(), False
        while True:
            failure: BergenError
            patience = self.patience
            try:
                response = self.http.send(request, stream=stream)
                self._has_answered = True
                if response.is_success or response.status_code == 304:
                    return response
                response.read()
            except httpx.RequestError as error:
                failure = self._unreachable(error)
                may_be_done |= not isinstance(error, _NEVER_SENT)
                if not self._has_answered and not may_be_done:
                    patience = min(patience, _FIRST_CONTACT_SECONDS)
            else:
                if may_be_done and (call.method, response.status_code) == ("DELETE", 404):
                    return response
                failure = _failure_in(response)
                if response.status_code not in _PASSING:
                    raise failure
                may_be_done |= response.status_code != 429
            if may_be_done and not (call.is_repeatable or call.key):
                raise failure
            retries.pause_or_raise(failure, patience)

    def read(self, call: Call, kinds: Mapping[int, type]) -> Any:
        """The answer, as the type that `kinds` has for its status."""
        response = self.send(call)
        if response.status_code == 304:
            return call.known
        try:
            answer: object = decode(response.content, kinds[response.status_code])
        except (KeyError, msgspec.DecodeError) as error:
            raise Unreachable(f"{response.url} did not answer as Bergen does: {error}") from error
        if isinstance(answer, Answer) and "ETag" in response.headers:
            vars(answer)["_etag"] = response.headers["ETag"]
        return answer

    def lines(self, call: Call, kind: type[T]) -> Iterator[T]:
        """A download cannot be resumed, so one that is cut short raises."""
        with closing(self.send(call, stream=True)) as response:
            try:
                yield from (decode(line, kind) for line in _lines_of(response) if line)
            except httpx.RequestError as error:
                raise self._unreachable(error) from error

    def events(self, call: Call, kind: type[Event]) -> Iterator[Event]:
        """Each event once, through any number of lost connections."""
        retries = Retries()
        while True:
            with closing(self.send(call, stream=True)) as response, suppress(httpx.RequestError):
                if response.status_code == 204:
                    return
                for line in _lines_of(response):
                    retries = Retries()
                    if line.startswith(b"data:"):
                        event = decode(line.removeprefix(b"data:"), kind)
                        call = replace(call, query={**call.query, "after": event.seq})
                        yield event
            retries.pause_or_raise(Unreachable("The stream keeps closing."), self.patience)

    def _request(self, call: Call) -> httpx.Request:
        headers = {"Idempotency-Key": call.key} if call.key else {}
        if call.known and (etag := vars(call.known).get("_etag")):
            headers["If-None-Match"] = etag
        body = call.body
        if isinstance(body, Mapping):
            body = {name: value for name, value in body.items() if value is not msgspec.UNSET}
        query = as_json({name: value for name, value in call.query.items() if value is not None})
        seconds = _SILENCE_SECONDS + float(query.get("wait", 0))
        return self.http.build_request(
            call.method,
            call.path,
            params=query or None,
            json=as_json(body),
            headers=headers,
            timeout=httpx.Timeout(seconds, connect=_CONNECT_SECONDS),
        )

    def _unreachable(self, error: httpx.RequestError) -> Unreachable:
        return Unreachable(f"No answer from {self.url}: {error or type(error).__name__}")


def _failure_in(response: httpx.Response) -> BergenError:
    try:
        problem = decode(response.content, Problem)
    except msgspec.DecodeError:
        moved = f", and points to {response.headers['Location']}" if response.next_request else ""
        return Unreachable(f"{response.url} answered {response.status_code}{moved}.")
    seconds = response.headers.get("Retry-After", "")
    return Refused(problem, int(seconds) if seconds.isdecimal() else None)


def _lines_of(response: httpx.Response) -> Iterator[bytes]:
    """httpx's `iter_lines` also breaks at separators that a JSON string may hold."""
    unfinished = b""
    for chunk in response.iter_bytes():
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        yield from lines
