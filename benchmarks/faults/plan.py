"""What breaks, when, and for how long. The seed decides it all."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Longer than a player's clock and its grace, so a clock that ran on would forfeit them.
LONG_SECONDS = 7.0
_LONG_SHARE = 0.15
_PAIRED_SHARE = 0.3


class Fault(NamedTuple):
    verb: str
    part: str

    def __str__(self) -> str:
        return f"{self.verb} {self.part}"


class Outage(NamedTuple):
    faults: tuple[Fault, ...]
    seconds: float
    calm_before: float


def outages(seed: int, faults: Sequence[Fault], most_calm: float) -> Iterator[Outage]:
    """Without end: every fault in turn, shuffled, and sometimes a second part's with it."""
    rng = random.Random(seed)
    while True:
        for fault in rng.sample(faults, len(faults)):
            others = [other for other in faults if other.part != fault.part]
            second = [rng.choice(others)] if others and rng.random() < _PAIRED_SHARE else []
            seconds = LONG_SECONDS if rng.random() < _LONG_SHARE else rng.uniform(0.1, 2)
            # A shorter one only makes requests slow, and shows nothing of the deadlines.
            if fault == Fault("freeze", "postgres"):
                seconds = LONG_SECONDS
            yield Outage((fault, *second), seconds, calm_before=rng.uniform(0.2, most_calm))
