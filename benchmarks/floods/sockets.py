"""What one caller can do with sockets."""

import json
import time
from collections import Counter
from contextlib import suppress

from websockets.exceptions import WebSocketException

from benchmarks.floods.callers import SECONDS, Flood
from harness.callers import Caller
from harness.processes import Service
from harness.sockets import Line
from harness.streams import in_background

_SOCKETS = 30
_MATCHES = 100
_AHEAD = 50


def sockets(service: Service) -> Flood:
    """Each asks for all of its player's matches, and then for them again as fast as it can."""
    player = Caller.at(service.url).guest()
    match_ids = [player.create(opponents=[{"kind": "open"}])["id"] for _ in range(_MATCHES)]
    follows = [json.dumps({"type": "follow", "match_id": key, "after": 0}) for key in match_ids]

    def nag(ends: float) -> Counter[str]:
        with Line(player, close_timeout=0.1) as line, suppress(WebSocketException, TimeoutError):
            line.send("hello", token=player.token)
            while time.monotonic() < ends:
                for follow in follows[:_AHEAD]:
                    line.connection.send(follow)
                for _ in range(_AHEAD):
                    line.next(max(ends - time.monotonic(), 0))
        closed = [f"closed with {code}"] if (code := line.connection.close_code) == 4429 else []
        return Counter([*(message["type"] for message in line.heard), *closed])

    def flood() -> str:
        ends = time.monotonic() + SECONDS
        nagging = [in_background(nag, ends) for _ in range(_SOCKETS)]
        heard = sum((one.result() for one in nagging), Counter[str]())
        return ", ".join(f"{kind}: {count}" for kind, count in sorted(heard.items()))

    return flood
