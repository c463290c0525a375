"""What a log says of each hand, and `Seat.hand_results`, the part of it that insights add up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from struct import Struct
from typing import NamedTuple

from games import engine
from games.engine.storage import Json, load_tiles

MOST_DOUBLES = 3

# Stored rows hold each of these as its index, so the order is fixed.
_ENDINGS: tuple[engine.HandEnding, ...] = ("out", "blocked", "target")
# Six bits for the kind of hand, and a byte for each side's points, which stay under 90.
_PACKED = Struct("BBB")


@dataclass
class LoggedHand:
    leader: int
    dealt: list[list[str]]
    scores_before: list[int]
    scores: list[int]
    # Forfeits too.
    moves: int = 0
    # None if a forfeit ended the match during it.
    reason: engine.HandEnding | None = None
    winner: int | None = None
    points: int = 0


def hands_in(log: Iterable[list[Json]]) -> list[LoggedHand]:
    """`log` is the events of each row, in order."""
    hands: list[LoggedHand] = []
    for events in log:
        if events[0]["type"] in ("played", "drew", "passed", "forfeited"):
            hands[-1].moves += 1
        for event in events:
            match event:
                case {"type": "hand_started", "leader": leader, "seat_tiles": dealt}:
                    scores = hands[-1].scores if hands else [0] * len(dealt)
                    hands.append(LoggedHand(leader, dealt, scores, scores))
                case {"type": "played"}:
                    hands[-1].scores = event["scores"]
                case {"type": "hand_ended"}:
                    hand = hands[-1]
                    hand.reason, hand.winner = event["reason"], event["winner"]
                    hand.points, hand.scores = event["points"], event["scores"]
    return hands


class HandResult(NamedTuple):
    """One hand, as it went for one seat."""

    # MOST_DOUBLES stands for more too.
    doubles: int
    led: bool
    won: bool
    ending: engine.HandEnding
    points_for: int
    points_against: int


def packed_results(hands: Iterable[LoggedHand], seat: int) -> bytes:
    """Of those that were played to their end."""
    packed = b""
    for hand in hands:
        if hand.reason:
            doubles = min(sum(one.is_double for one in load_tiles(hand.dealt[seat])), MOST_DOUBLES)
            led, won = hand.leader == seat, hand.winner == seat
            kind = doubles | led << 2 | won << 3 | _ENDINGS.index(hand.reason) << 4
            own = hand.scores[seat] - hand.scores_before[seat]
            packed += _PACKED.pack(kind, own, sum(hand.scores) - sum(hand.scores_before) - own)
    return packed


def counted_results(packed: Iterable[bytes | memoryview]) -> dict[HandResult, int]:
    """How often each result occurs in the `hand_results` of many seats."""
    return {
        HandResult(kind & 3, bool(kind & 4), bool(kind & 8), _ENDINGS[kind >> 4], *points): count
        for (kind, *points), count in Counter(_PACKED.iter_unpack(b"".join(packed))).items()
    }
