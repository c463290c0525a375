"""A whole bot with no dependency: it accepts every invitation, and plays from its inbox.

    python examples/bot.py TOKEN [URL [MODULE:FUNCTION]]

FUNCTION is any player that `bergen arena` takes. To run one in earnest, use `bergen-bot`.
"""

import json
import pkgutil
import sys
import time
import traceback
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def most_points(match: Json) -> Json:
    return max(match["you"]["legal_moves"], key=lambda move: move["points"])


def call(path: str, body: Json | None = None, etag: str = "") -> tuple[Json, str]:
    """The answer and its ETag. The answer is empty if it is unchanged or a refusal."""
    headers = {"Authorization": f"Bearer {token}", "If-None-Match": etag}
    data = None if body is None else json.dumps(body).encode()
    # Sending again is safe: a move carries its version, and joining twice changes nothing.
    while True:
        try:
            with urlopen(Request(f"{api}/{path}", data, headers), timeout=40) as reply:
                return json.load(reply), reply.headers.get("ETag", "")
        except HTTPError as error:
            if error.code == 401:
                sys.exit("That token is wrong or revoked.")
            if error.code != 429 and error.code < 500:
                if error.code != 304:
                    print(path, error.read().decode(), file=sys.stderr)
                return {}, etag
            time.sleep(int(error.headers.get("Retry-After", 1)))
        except (OSError, HTTPException):
            time.sleep(1)


def move_in(match: Json) -> None:
    path, fallback = f"matches/{match['id']}/moves/", most_points(match)
    try:
        if call(path, {**choose(match), "version": match["version"]})[0]:
            return
    except Exception:
        traceback.print_exc()
    call(path, fallback)


token, url, name = [*sys.argv[1:], "", "", ""][:3]
if not token:
    sys.exit(__doc__)
api = f"{(url or 'http://127.0.0.1:8000').rstrip('/')}/api/v1"
sys.path.insert(0, "")
choose = pkgutil.resolve_name(name) if name else most_points
etag = ""
while True:
    inbox, etag = call("me/inbox/?wait=25&include=position", etag=etag)
    for invitation in inbox.get("invitations", []):
        call(f"matches/{invitation['id']}/join/", {"auto_draw": True})
    for match in inbox.get("your_turn", []):
        move_in(match)
