"""A caller's WebSocket, read as an app would read it."""

import itertools
import json
from contextlib import ExitStack

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


class Line:
    """Every message is kept in `heard`. The latest state of each match is in `matches`."""

    def __init__(self, caller, **options):
        url = str(caller.http.base_url).replace("http", "ws", 1) + "socket/"
        self.caller, self._closing = caller, ExitStack()
        self.connection = self._closing.enter_context(
            connect(url, max_size=None, proxy=None, **options)
        )
        self.texts, self.heard, self.matches = [], [], {}
        self._ids = itertools.count(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._closing.close()

    def send(self, type_, **fields):
        self.connection.send(json.dumps({"type": type_, **fields}))

    def hello(self, **fields):
        self.send("hello", token=self.caller.token, **fields)
        assert self.next()["type"] == "ready", self.heard
        return self

    def next(self, seconds=30):
        self.texts.append(self.connection.recv(seconds))
        self.heard.append(message := json.loads(self.texts[-1]))
        if message["type"] == "match":
            self.matches[message["match"]["id"]] = message["match"]
        return message

    def until(self, type_, holds=lambda _: True):
        while (message := self.next())["type"] != type_ or not holds(message):
            pass
        return message

    def match_when(self, match, holds=lambda _: True):
        """Its latest state, once `holds` is true of that."""
        while not (match["id"] in self.matches and holds(self.matches[match["id"]])):
            self.next()
        return self.matches[match["id"]]

    def ask(self, type_, **fields):
        """The `done` or the `refused` that answers this."""
        self.send(type_, id=(own_id := f"c{next(self._ids)}"), **fields)
        while (message := self.next()).get("id") != own_id:
            pass
        return message

    def move(self, match):
        move = match["you"]["legal_moves"][0]
        return self.ask("move", match_id=match["id"], move=move)

    def events_of(self, match):
        states = [one["match"] for one in self.heard if one["type"] == "match"]
        own = [state for state in states if state["id"] == match["id"]]
        return [event for state in own for event in state["events"] or ()]

    def news(self):
        return [one["item"] for one in self.heard if one["type"] == "news"]

    def close_code(self, seconds=30):
        try:
            while True:
                self.next(seconds)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


def play_out_on(lines, match):
    """Play first moves to the end. `lines` are by seat, with None for a CPU."""
    people = [line for line in lines if line]
    version = 0
    while True:
        seen = people[0].match_when(match, lambda one, least=version: one["version"] >= least)
        if seen["status"] == "finished":
            return seen
        version = seen["version"] + 1
        if seen["status"] == "active" and (mover := lines[seen["turn"]]):
            own = mover.match_when(match, lambda one, least=version: one["version"] >= least - 1)
            assert mover.move(own)["type"] == "done", mover.heard[-1]
