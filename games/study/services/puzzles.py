"""Which puzzle a player gets next, and what their answer does."""

from random import Random
from uuid import UUID

from django.db import transaction
from django.db.models import Max

from bergen_core.api.problems import Problem
from games import cpu, engine
from games.engine.legality import checked
from games.engine.storage import dump_state
from games.models import Puzzle
from games.study.services.positions import puzzle_position
from players.accounts import services as accounts
from players.models import Player


def puzzle_of(player: Player, puzzle_id: UUID) -> Puzzle:
    if puzzle := Puzzle.objects.filter(player=player, pk=puzzle_id).exclude(status="new").first():
        return puzzle
    raise Problem("not_found", "You have no puzzle with that id. Get one from puzzles/next/.")


def events_behind(puzzle: Puzzle) -> int:
    """The length of the log that must be read to set the puzzle up."""
    return puzzle.match.version if puzzle.match else 0


# By then the answer is no longer simply remembered.
ANSWERS_BEFORE_A_RETRY = 5
# The computer's puzzles never run out, so a solved one is forgotten after this many answers.
ANSWERS_KEPT = 100

randomness = Random()


def pose(player: Player) -> Puzzle:
    """The puzzle that the player has yet to answer, which is chosen now if there is none."""
    posed = Puzzle.objects.filter(player=player, status="posed")
    if puzzle := posed.first():
        return puzzle
    # Chosen before the lock is taken, since self-play takes a while.
    chosen = _retry(player) or _worst_mistake(player) or _from_self_play(player)
    with transaction.atomic():
        accounts.lock_active(player)
        if puzzle := posed.first():
            return puzzle
        chosen.status = "posed"
        chosen.save()
    return chosen


def answer(puzzle: Puzzle, move: engine.Move) -> tuple[engine.SeatView, cpu.Verdict]:
    state, _ = puzzle_position(puzzle)
    assert state.turn is not None
    seen = engine.view(state, state.turn)
    try:
        verdict = cpu.judge_answer(seen, checked(state, state.turn, move))
    except engine.IllegalMove as refusal:
        raise Problem(refusal.code, refusal.message) from None
    if puzzle.status == "posed":
        _count_answer(puzzle, verdict.correct)
    return seen, verdict


def _count_answer(puzzle: Puzzle, correct: bool) -> None:
    own = Puzzle.objects.filter(player=puzzle.player_id)
    with transaction.atomic():
        number = _answers_given(puzzle.player_id) + 1
        status = "solved" if correct else "failed"
        own.filter(pk=puzzle.pk, status="posed").update(status=status, answer_number=number)
        # Each answer ages one puzzle out, so this never has to look through the rest.
        own.filter(answer_number=number - ANSWERS_KEPT, status="solved", match=None).delete()


def _retry(player: Player) -> Puzzle | None:
    rested = _answers_given(player.pk) - ANSWERS_BEFORE_A_RETRY
    failed = Puzzle.objects.filter(player=player, status="failed", answer_number__lte=rested)
    return failed.order_by("answer_number").first()


def _worst_mistake(player: Player) -> Puzzle | None:
    return Puzzle.objects.filter(player=player, status="new").order_by("-loss").first()


def _from_self_play(player: Player) -> Puzzle:
    return Puzzle(player=player, state=dump_state(cpu.find_puzzle(randomness)))


def _answers_given(player_id: UUID) -> int:
    own = Puzzle.objects.filter(player=player_id)
    return own.aggregate(latest=Max("answer_number"))["latest"] or 0
