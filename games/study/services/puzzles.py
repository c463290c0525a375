"""Which puzzle a player gets next, and what their answer does."""

from collections.abc import Iterator
from hashlib import sha256
from random import Random
from uuid import UUID

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from games import cpu, engine
from games.engine.storage import dump_state
from games.models import Puzzle, PuzzleTally
from games.models.study import PuzzleStatus
from games.study.services.positions import puzzle_position
from players.accounts import services as accounts
from players.models import Player

# By then the answer is no longer simply remembered.
ANSWERS_BEFORE_A_RETRY = 5
# The computer's puzzles never run out, so one that is done is forgotten after this many answers.
ANSWERS_KEPT = 100
# Each costs a replay of its match.
_MOST_REPEATS_AT_ONCE = 5
_UNANSWERED = ("posed", "paused")
_SET_BEFORE = (*_UNANSWERED, "failed", "solved", "skipped")

randomness = Random()


def puzzle_of(player: Player, puzzle_id: UUID) -> Puzzle:
    if puzzle := _own(player).filter(pk=puzzle_id).exclude(status="new").first():
        return puzzle
    raise Problem("not_found", _("You have no puzzle with that id. Get one from puzzles/next/."))


def events_behind(puzzle: Puzzle) -> int:
    """The length of the log that must be read to set the puzzle up."""
    return puzzle.match.version if puzzle.match else 0


def tally_of(player: Player) -> PuzzleTally:
    return PuzzleTally.objects.filter(player=player).first() or PuzzleTally(player=player)


def pose(player: Player) -> Puzzle:
    """The puzzle that the player has yet to answer, which is chosen now if there is none."""
    posed = _own(player).filter(status="posed")
    if puzzle := posed.first():
        return puzzle
    # Chosen before the lock is taken, since self-play takes a while.
    chosen = _first_that_is_no_repeat(player) or _from_self_play(player)
    with transaction.atomic():
        accounts.lock_active(player)
        if puzzle := posed.first():
            return puzzle
        chosen.is_retry |= chosen.status == "failed"
        chosen.status = "posed"
        chosen.save()
    return chosen


def settle(player: Player, puzzle: Puzzle, status: PuzzleStatus) -> None:
    """Count an answer or a skip, unless the puzzle has had one since it was set."""
    own = _own(player)
    with transaction.atomic():
        accounts.lock_active(player)
        number = _answers_given(player) + 1
        unanswered = own.filter(pk=puzzle.pk, status__in=_UNANSWERED)
        if not unanswered.update(status=status, answer_number=number):
            return
        tally = tally_of(player)
        tally.solved += status == "solved"
        tally.streak = tally.streak + 1 if status == "solved" else 0
        tally.best_streak = max(tally.best_streak, tally.streak)
        tally.save()
        # Each answer ages one puzzle out, so this never has to look through the rest.
        aged = own.filter(answer_number=number - ANSWERS_KEPT, match=None)
        aged.filter(status__in=["solved", "skipped"]).delete()


def _first_that_is_no_repeat(player: Player) -> Puzzle | None:
    """Playing on, or the same deals again, can bring the same mistake in another match."""
    for _try in range(_MOST_REPEATS_AT_ONCE):
        puzzle = next(filter(None, _in_order(player)), None)
        if puzzle is None or puzzle.digest:
            return puzzle
        puzzle.digest = _digest_of(puzzle_position(puzzle)[0])
        if not _own(player).filter(digest=puzzle.digest).exclude(pk=puzzle.pk).exists():
            return puzzle
        _own(player).filter(pk=puzzle.pk).update(status="repeat")
    return None


def _in_order(player: Player) -> Iterator[Puzzle | None]:
    own = _own(player)
    mistake = own.filter(status="new").order_by("-met_at", "-loss").first()
    if mistake and not own.filter(status__in=_SET_BEFORE, met_at__gt=mistake.met_at).exists():
        yield mistake
    answers = _answers_given(player)
    # Never two running, or a few failed ones would go round for ever.
    if not own.filter(answer_number=answers, is_retry=True).exists():
        rested = own.filter(status="failed", answer_number__lte=answers - ANSWERS_BEFORE_A_RETRY)
        yield rested.order_by("answer_number").first()
    yield own.filter(status="paused").first()
    yield mistake


def _from_self_play(player: Player) -> Puzzle:
    state = cpu.find_puzzle(randomness)
    return Puzzle(player=player, state=dump_state(state), digest=_digest_of(state))


def _digest_of(state: engine.State) -> str:
    seen = engine.view(state, state.turn)
    return sha256(repr((seen.scores, seen.line, seen.tiles)).encode()).hexdigest()[:32]


def _answers_given(player: Player) -> int:
    return _own(player).aggregate(latest=Max("answer_number"))["latest"] or 0


def _own(player: Player) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(player=player)
