"""One account that keeps the CPU as busy as it can. Each flood clears up after itself."""

import time

from benchmarks.floods.callers import SECONDS, Flood
from games import cpu
from harness.callers import Caller
from harness.processes import Service
from harness.tournaments import Event

_MOST_ORGANISED = 20
_LONG_RULES = {"target": 100}
_TABLES = 60


def cpu_tournaments(service: Service) -> Flood:
    flooder, other = (Caller.at(service.url).sign_up() for _ in range(2))
    terms = {"format": "round_robin", "cpus": list(cpu.LEVELS), "break_seconds": 0}
    events = [Event(flooder, rules=_LONG_RULES, **terms) for _ in range(_MOST_ORGANISED)]
    modest = Event(other, rules=_LONG_RULES, cpus=["easy", "medium"])

    def flood() -> str:
        for event in (*events, modest):
            event.start()
        time.sleep(2 * SECONDS)
        theirs = sum(match["version"] for event in events for match in event.matches())
        others = sum(match["version"] for match in modest.matches())
        for event in events:
            event.do(event.organiser, "cancel")
        # It may have finished.
        modest.send(other, "cancel")
        time.sleep(SECONDS)
        left = sum(len(event.matches(status="active")) for event in events)
        return f"{theirs} events, and another organiser {others}; {left} play on once cancelled"

    return flood


def cpu_tables(service: Service) -> Flood:
    flooder = Caller.at(service.url).guest()
    experts = [{"kind": "cpu", "level": "expert"}] * 3

    def flood() -> str:
        matches = [flooder.create(opponents=experts, rules=_LONG_RULES) for _ in range(_TABLES)]
        time.sleep(SECONDS)
        events = sum(flooder.do(match, "resign")["version"] for match in matches)
        return f"{events} events at {_TABLES} tables of three experts"

    return flood
