"""Any position of a finished match, and the one that a puzzle sets."""

from django.utils.translation import gettext as _

from bergen_core.api.problems import Problem
from games import cpu, engine
from games.engine.legality import checked
from games.engine.storage import load_state
from games.history.services.logs import finished_history
from games.models import Puzzle
from games.play.selectors import tables
from games.play.selectors.tables import Table


def move_at(table: Table, seq: int) -> tuple[engine.State, engine.Move]:
    """The replay's step with that `seq`: the state before it, and the move."""
    for entry, step in finished_history(table).steps():
        if entry.first_seq == seq and step.action and isinstance(step.action.move, engine.Move):
            return step.before, step.action.move
    raise Problem("not_found", _("No move has that seq. Take one from a step of the replay."))


def puzzle_position(puzzle: Puzzle) -> tuple[engine.State, engine.Preset]:
    if puzzle.match_id is None or puzzle.seq is None:
        return load_state(engine.Rules(), puzzle.state), "standard"
    table = tables.load(puzzle.match_id)
    return move_at(table, puzzle.seq)[0], table.match.preset


def judge(state: engine.State, move: engine.Move) -> cpu.Verdict:
    assert state.turn is not None
    try:
        move = checked(state, state.turn, move)
    except engine.IllegalMove as refusal:
        raise Problem(refusal.code, refusal.message) from None
    return cpu.judge_answer(engine.view(state, state.turn), move)
