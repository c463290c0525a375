"""Clients on the socket, which come back with what they have whenever it is lost."""

import threading
import time
from collections import defaultdict
from contextlib import suppress

from websockets.exceptions import WebSocketException

from benchmarks.faults.clients import RETRY_SECONDS, GaveUp
from benchmarks.faults.journal import Json
from benchmarks.faults.tables import Table
from harness.callers import Caller
from harness.sockets import Line

_LOST = (OSError, WebSocketException)


class SocketTable(Table):
    """Its moves go over a socket, and have a version in place of a key."""

    def _move(self, person: Caller, match: Json, move: Json) -> Json:
        may_be_saved = False
        while not self.give_up.is_set():
            with suppress(*_LOST), Line(person) as line:
                line.send("hello", token=person.token)
                if line.next()["type"] == "ready":
                    was_sent_before, may_be_saved = may_be_saved, True
                    answer = line.ask("move", match_id=match["id"], move=move)
                    code = answer.get("problem", {}).get("code")
                    is_repeat = was_sent_before and code in ("stale_version", "match_not_active")
                    if answer["type"] == "done" or is_repeat:
                        return self._ask(person, "read", f"matches/{match['id']}/")
                    assert code == "unavailable", answer
            time.sleep(RETRY_SECONDS)
        raise GaveUp


class Listener(threading.Thread):
    """Keeps one player's matches and news current, and notes all that it is sent."""

    def __init__(self, player: Caller) -> None:
        super().__init__(daemon=True)
        self.player = player
        self.stop = threading.Event()
        self.connections = 0
        self.news: list[Json] = []
        # By match: the version that was first sent, and every event since.
        self.first_versions: dict[str, int] = {}
        self.events: dict[str, list[Json]] = defaultdict(list)
        self._unsettled: dict[str, int] = {}

    def run(self) -> None:
        while not self.stop.wait(RETRY_SECONDS):
            with suppress(*_LOST), Line(self.player) as line:
                self._listen(line)

    def _listen(self, line: Line) -> None:
        news_after = self.news[-1]["id"] if self.news else 0
        known = {"news_after": news_after, "matches_after": self._unsettled}
        line.send("hello", token=self.player.token, **known)
        if line.next()["type"] != "ready":
            return
        self.connections += 1
        while not self.stop.is_set():
            with suppress(TimeoutError):
                self._note(line.next(RETRY_SECONDS))
            line.heard.clear()
            line.texts.clear()

    def _note(self, message: Json) -> None:
        if message["type"] == "news":
            self.news.append(message["item"])
        elif match := message.get("match"):
            self.first_versions.setdefault(match["id"], match["version"])
            self.events[match["id"]] += match["events"] or []
            self._unsettled[match["id"]] = match["version"]
            is_rating_owed = match["rated"] and match["seats"][0]["rating_change"] is None
            if match["result"] and not is_rating_owed:
                del self._unsettled[match["id"]]
