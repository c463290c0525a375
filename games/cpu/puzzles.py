"""Puzzles from self-play, and the verdict on an answer to any puzzle."""

from random import Random
from typing import NamedTuple

from games import engine
from games.cpu.expert import hint
from games.cpu.prospects import offers_choice
from games.cpu.reasons import Reason, reason_for
from games.cpu.reviewing import MISTAKE
from games.engine import Move, SeatView, State

# Any other move is then a mistake, with room to spare.
CLEAR_LEAD = 0.03
# A random run-up, or most puzzles would come from a match's first moves.
_LONGEST_RUN_UP = 30


class Verdict(NamedTuple):
    """`loss` is the best move's chance less the answer's."""

    correct: bool
    loss: float
    reason: Reason | None


def find_puzzle(rng: Random) -> State:
    """Play `expert` against itself, at two seats under the standard rules, until there is one."""
    state, run_up = engine.new_match(), rng.randrange(_LONGEST_RUN_UP)
    while True:
        if state.is_over:
            state = engine.new_match()
        if state.needs_deal:
            state, _ = engine.deal(state, rng.sample(engine.TILES, len(engine.TILES)))
        seen = engine.view(state, state.turn)
        move = seen.legal_moves[0]
        if offers_choice(seen):
            ranked = hint(seen)
            if run_up <= 0 and _is_puzzle(seen, ranked):
                return state
            move = ranked[0][0]
        state, _ = engine.apply(state, move)
        run_up -= 1


def judge_answer(seen: SeatView, answer: Move) -> Verdict:
    """`answer` is one of `seen.legal_moves`. If it is the best, the reason is against the next."""
    ranked = hint(seen)
    best, best_chance = ranked[0]
    loss = best_chance - dict(ranked)[answer]
    next_best = next((move for move, chance in ranked if chance < best_chance), answer)
    better, worse = (best, answer) if loss else (answer, next_best)
    return Verdict(loss < MISTAKE, loss, reason_for(seen, better, worse))


def _is_puzzle(seen: SeatView, ranked: list[tuple[Move, float]]) -> bool:
    """One move is clearly best, and it is not simply the one that scores most."""
    (best, best_chance), (_, next_chance) = ranked[:2]
    scores_most = all(seen.points(best) > seen.points(move) for move, _ in ranked[1:])
    return best_chance - next_chance >= CLEAR_LEAD and not scores_most
