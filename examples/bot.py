"""A bot that accepts every invitation, and plays all its matches from one loop on the inbox.

    python examples/bot.py TOKEN [URL [MODULE:FUNCTION]]

FUNCTION is any player that `bergen arena` takes, by default `most_points` below.
"""

import json
import pkgutil
import sys
import time
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def most_points(match: Json) -> Json:
    return max(match["you"]["legal_moves"], key=lambda move: move["points"])


class Bot:
    def __init__(self, token: str, url: str, choose: Callable[[Json], Json]) -> None:
        self.token, self.url, self.choose = token, url.rstrip("/"), choose

    def call(
        self, path: str, body: Json | None = None, etag: str = "", method: str | None = None
    ) -> tuple[Json | None, str]:
        """The answer and its ETag. The answer is None if it is empty, unchanged or a refusal."""
        headers = {"Authorization": f"Bearer {self.token}", "If-None-Match": etag}
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.url}/api/v1/{path}", data, headers, method=method)
        # Sending again is safe: a move carries its version, and joining twice changes nothing.
        while True:
            try:
                with urlopen(request, timeout=40) as reply:
                    return json.loads(reply.read() or "null"), reply.headers.get("ETag", "")
            except HTTPError as error:
                if error.code == 401:
                    sys.exit("That token is wrong or revoked.")
                if error.code != 429 and error.code < 500:
                    if error.code != 304:
                        print(path, error.read().decode(), file=sys.stderr)
                    return None, etag
                time.sleep(int(error.headers.get("Retry-After", 1)))
            except (OSError, HTTPException):
                time.sleep(1)

    def run(self) -> None:
        etag = ""
        while True:
            inbox, etag = self.call("me/inbox/?wait=25", etag=etag)
            self.attend_to(inbox)

    def attend_to(self, inbox: Json | None) -> None:
        if inbox:
            for invitation in inbox["invitations"]:
                self.join(f"matches/{invitation['id']}/")
            for listed in inbox["your_turn"]:
                self.move_in(f"matches/{listed['id']}/")

    def join(self, path: str) -> None:
        self.call(f"{path}join/", {"auto_draw": True})

    def move_in(self, path: str) -> None:
        match, _ = self.call(path)
        while match and match["you"]["legal_moves"]:
            match, _ = self.call(f"{path}moves/", self.choose(match))


if __name__ == "__main__":
    token, url, name = [*sys.argv[1:], "", "", ""][:3]
    sys.path.insert(0, "")
    choose = pkgutil.resolve_name(name) if name else most_points
    Bot(token or sys.exit(__doc__), url or "http://127.0.0.1:8000", choose).run()
