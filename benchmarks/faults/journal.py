"""What the clients saw and what was done to the service, on one monotonic clock."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from benchmarks.faults.plan import Fault

Json = dict[str, Any]


class Attempt(NamedTuple):
    began: float
    seconds: float
    kind: str
    # None if no answer came.
    status: int | None
    has_retry_after: bool = False
    was_replayed: bool = False


class Window(NamedTuple):
    faults: tuple[Fault, ...]
    broken_at: float
    mended_at: float
    # None if play did not resume.
    resumed_at: float | None

    @property
    def parts(self) -> set[str]:
        return {fault.part for fault in self.faults}


@dataclass
class Played:
    """One match. `moves` are those that the service acknowledged, as (seat, type, tile)."""

    id: str
    moves: list[tuple[int, str, str | None]] = field(default_factory=list)
    was_abandoned: bool = False
    was_seen_out: bool = False


@dataclass
class Journal:
    attempts: list[Attempt] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)
    matches: list[Played] = field(default_factory=list)
    tournament_ids: list[str] = field(default_factory=list)
    surprises: list[str] = field(default_factory=list)
    # When the latest move was sent that a CPU has since answered.
    last_answered_move: float = 0.0

    @property
    def move_count(self) -> int:
        return sum(len(match.moves) for match in self.matches)

    @property
    def fault_count(self) -> int:
        return sum(len(window.faults) for window in self.windows)
