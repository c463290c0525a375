"""The review of a match: what each choice cost, and how much of the result was luck."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from games import engine
from games.cpu.earning import Loss, earnings, results_of
from games.cpu.expert import hint
from games.cpu.prospects import offers_choice
from games.engine import Action, Forfeit, Move, Played, State, Step, Tile

Judgement = Literal["best", "good", "mistake", "blunder"]

# The least loss that earns each judgement. Near the start, a point is worth about 0.04.
MISTAKE = 0.025
_JUDGEMENTS: tuple[tuple[float, Judgement], ...] = (
    (0.06, "blunder"),
    (MISTAKE, "mistake"),
    (0.0005, "good"),
    (0.0, "best"),
)


class Choice(NamedTuple):
    """`index` is the move's place among the actions, and `win_chance` that of the move played."""

    index: int  # type: ignore[assignment]  # Hides tuple.index, which no caller wants.
    seat: int
    played: Move
    best: Move
    win_chance: float
    loss: float
    judgement: Judgement


class SeatReview(NamedTuple):
    """`accuracy` is the percentage that the seat kept of the chance at stake in its choices.

    The last five are its `Earnings`.
    """

    seat: int
    accuracy: float
    mistakes: int
    blunders: int
    choices: int
    lost: float
    result: float
    earned: float
    luck: float
    earned_unbounded: float


class Review(NamedTuple):
    seats: list[SeatReview]
    choices: list[Choice]


def review(
    state: State,
    deals: Iterable[Sequence[Tile]],
    actions: Sequence[Action],
    copied: int = 0,
    pause: Callable[[], None] = lambda: None,
) -> Review:
    """Judge the match that starts from `state`, calling `pause` before each choice.

    The first `copied` actions were made elsewhere, and are not judged. A seat's review ends where
    it forfeits. Raises IllegalMove if the actions do not replay.
    """
    steps = [step for step in engine.replay(state, deals, actions) if step.action]
    choices = []
    at_stake = [0.0] * state.seats
    for index, step in enumerate(steps[copied:], copied):
        if step.before.turn not in step.before.forfeits and (judged := _judge(index, step, pause)):
            choice, stake = judged
            choices.append(choice)
            at_stake[choice.seat] += stake
    losses = [Loss(choice.index, choice.seat, choice.loss) for choice in choices]
    forfeits = {seat: at for at, (seat, move) in enumerate(actions) if isinstance(move, Forfeit)}
    seats = []
    for seat, figures in enumerate(earnings(results_of(state, steps), losses, forfeits)):
        judgements = [choice.judgement for choice in choices if choice.seat == seat]
        accuracy = max(100 * (1 - figures.lost / at_stake[seat]), 0.0) if figures.lost else 100.0
        mistakes, blunders = judgements.count("mistake"), judgements.count("blunder")
        seats.append(SeatReview(seat, accuracy, mistakes, blunders, len(judgements), *figures))
    return Review(seats, choices)


def earned(
    state: State, deals: Iterable[Sequence[Tile]], actions: Sequence[Action], luck: Sequence[float]
) -> list[float]:
    """Only for migration 0010, which imports it. Migration 0012 corrects what it gives."""
    results = results_of(state, engine.replay(state, deals, actions))
    return [min(max(result - own, 0.0), 1.0) for result, own in zip(results, luck, strict=True)]


def _judge(index: int, step: Step, pause: Callable[[], None]) -> tuple[Choice, float] | None:
    """If the step was a real choice: its verdict, and the gap from its best move to its worst."""
    event = step.events[0]
    if not isinstance(event, Played):
        return None
    seen = engine.view(step.before, event.seat)
    if not offers_choice(seen):
        return None
    pause()
    # The event has the end settled, which the action may have left out.
    played = Move("play", event.tile, event.end)
    ranked = hint(seen)
    (best, best_chance), (_, worst_chance) = ranked[0], ranked[-1]
    chance = dict(ranked)[played]
    loss = best_chance - chance
    judgement = next(name for least, name in _JUDGEMENTS if loss >= least)
    choice = Choice(index, event.seat, played, best if loss else played, chance, loss, judgement)
    return choice, best_chance - worst_chance
