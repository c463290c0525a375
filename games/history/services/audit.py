"""Checking all that is stored about a match against its log, by playing the log again."""

from collections.abc import Iterator
from uuid import UUID

from bergen_core.api.problems import Problem
from games import engine
from games.engine.storage import dump_event, load_tiles
from games.history.services.logs import History, histories
from games.models import Hand, Match
from games.models.log import HAND_RESULT
from games.models.seat import COPIED
from games.models.snapshot import first_snapshot, next_snapshot
from games.play.selectors import tables
from games.records import shuffle

BATCH = 100


def every_match_id() -> Iterator[UUID]:
    """In constant memory."""
    ids = Match.objects.order_by("pk").values_list("pk", flat=True)
    batch = list(ids[:BATCH])
    while batch:
        yield from batch
        batch = list(ids.filter(pk__gt=batch[-1])[:BATCH])


def faults_in(match_id: UUID) -> list[str]:
    """What differs from the log, in words that name no tile. Safe while the match is played."""
    try:
        (history,) = histories([tables.load(match_id)])
        faults = [*_numbering_faults(history), *_deal_faults(history), *_replay_faults(history)]
    except (engine.IllegalMove, Problem, LookupError, TypeError, ValueError) as error:
        faults = [f"the log does not replay ({getattr(error, 'code', type(error).__name__)})"]
    # An import goes when its owner's account does, which may be in the middle of this.
    return faults if faults and Match.objects.filter(pk=match_id).exists() else []


def _numbering_faults(history: History) -> Iterator[str]:
    seq = 0
    for entry in history.log:
        if entry.first_seq != seq + 1:
            yield f"the log jumps from seq {seq} to {entry.first_seq}"
        seq = entry.seq
    if seq != history.table.match.version:
        yield "the version is not the log's last seq"


def _deal_faults(history: History) -> Iterator[str]:
    match = history.table.match
    chosen = match.practice_deals or ()
    for number, deal in enumerate(history.deals, 1):
        if number <= len(chosen):
            if deal != load_tiles(chosen[number - 1]):
                yield f"the deal of hand {number} is not the chosen one"
        elif match.seed and deal != shuffle(match.seed, history.table.entropy, number):
            yield f"the deal of hand {number} does not follow from the seed"


def _replay_faults(history: History) -> Iterator[str]:
    table, match = history.table, history.table.match
    steps = {entry.seq: step for entry, step in history.steps()}
    state = table.start
    forfeits, results = {}, {}
    changes = [None] * len(table.seats)
    for entry in history.log:
        if step := steps.get(entry.seq):
            state = step.after
            if entry.events != [dump_event(event) for event in step.events]:
                yield f"the events at seq {entry.seq} are not what the rules give"
        for event in entry.events:
            if event["type"] == "forfeited":
                forfeits[event["seat"]] = event["reason"]
            elif event["type"] == "hand_ended":
                results[entry.hand_number] = tuple(event[name] for name in HAND_RESULT)
            elif event["type"] == "ratings_updated":
                changes = event["changes"]
    if next_snapshot(first_snapshot(table.start), history.log, state) != match.snapshot:
        yield "the snapshot differs from the log"

    kinds = {entry.kind for entry in history.log}
    status = "finished" if state.is_over else "active" if "deal" in kinds else "waiting"
    status = "cancelled" if "cancel" in kinds else status
    if (status, state.turn if status == "active" else None) != (match.status, match.turn):
        yield "the status or the turn differs from the log"
    for seat in table.seats:
        place = state.places[seat.number] if state.places else None
        logged = (place, forfeits.get(seat.number), changes[seat.number])
        if (seat.place, seat.forfeit, seat.rating_change) != logged:
            yield f"seat {seat.number} differs from the log"
        if any(getattr(seat, name) != getattr(match, name) for name in COPIED):
            yield f"seat {seat.number} differs from its match"
    hands = Hand.objects.filter(match=match, number__in=results).values_list("number", *HAND_RESULT)
    if {number: tuple(result) for number, *result in hands} != results:
        yield "a hand's result differs from the log"

    is_cpu_turn = match.turn is not None and table.seats[match.turn].is_played_by_cpu
    is_rating_owed = status == "finished" and match.pool is not None and "rating" not in kinds
    if (is_cpu_turn or is_rating_owed) != (match.due_at is not None):
        yield "what is due differs from the log"
