"""`Match.snapshot`: all that the next move and a seat's view need, so neither reads the log.

- `state`: the engine's state.
- `stamps`: see `event_times`.
- `hand_result`, `result`: the latest `hand_ended` and the `match_ended` event.
"""

from collections.abc import Iterable

from bergen_core.times import rfc3339
from games import engine
from games.engine.storage import Json, dump_state
from games.models.log import Move

TURN_EVENTS = ("played", "drew", "passed")
_RESULTS = {"hand_ended": "hand_result", "match_ended": "result"}


def event_times(snapshot: Json) -> list[tuple[int, str]]:
    """The `seq` and the time of each event in this hand's history."""
    return list(snapshot["stamps"])


def first_snapshot(state: engine.State) -> Json:
    return {"state": dump_state(state), "stamps": [], "hand_result": None, "result": None}


def next_snapshot(snapshot: Json, entries: Iterable[Move], state: engine.State) -> Json:
    """The snapshot after `entries`, which led to `state`."""
    times = list(snapshot["stamps"])
    snapshot = {**snapshot, "state": dump_state(state), "stamps": times}
    for entry in entries:
        at = rfc3339(entry.at)
        for seq, event in enumerate(entry.events, entry.first_seq):
            if event["type"] in TURN_EVENTS:
                times.append([seq, at])
            elif event["type"] == "hand_started":
                times.clear()
            elif name := _RESULTS.get(event["type"]):
                snapshot[name] = {"seq": seq, "at": at, "hand_number": entry.hand_number, **event}
    return snapshot
