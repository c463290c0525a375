"""The review of a match: what each choice cost, and how much of the result was luck."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from games import engine
from games.cpu.expert import hint
from games.cpu.model import shipped_model
from games.cpu.prospects import offers_choice
from games.cpu.race_inputs import races_of
from games.engine import Action, Move, Played, State, Step, Tile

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

    `luck` is the change in its chance over the match that nobody's choices explain.
    """

    seat: int
    accuracy: float
    mistakes: int
    blunders: int
    luck: float


class Review(NamedTuple):
    seats: list[SeatReview]
    choices: list[Choice]


def review(
    state: State,
    deals: Iterable[Sequence[Tile]],
    actions: Sequence[Action],
    pause: Callable[[], None] = lambda: None,
) -> Review:
    """Judge the match that starts from `state`, calling `pause` before each choice.

    A seat's review ends where it forfeits. Raises IllegalMove if the actions do not replay.
    """
    seats = range(state.seats)
    choices = []
    at_stake = [0.0 for _ in seats]
    gained_by_choices = [0.0 for _ in seats]
    steps = _steps_of_seats(state, deals, actions)
    for index, step in enumerate(steps):
        playing = [seat for seat in seats if seat not in step.before.forfeits]
        if judged := _judge(index, step, pause):
            choice, stake = judged
            for seat in playing:
                # What one seat gives away, the others share.
                share = -1 if seat == choice.seat else 1 / (state.seats - 1)
                gained_by_choices[seat] += share * choice.loss
            if choice.seat in playing:
                choices.append(choice)
                at_stake[choice.seat] += stake

    def summary(seat: int) -> SeatReview:
        own = [choice for choice in choices if choice.seat == seat]
        lost = sum(choice.loss for choice in own)
        judgements = [choice.judgement for choice in own]
        gained = _result(state, steps, seat) - _standing(state, seat)
        return SeatReview(
            seat,
            accuracy=100 * (1 - lost / at_stake[seat]) if lost else 100.0,
            mistakes=judgements.count("mistake"),
            blunders=judgements.count("blunder"),
            luck=gained - gained_by_choices[seat],
        )

    return Review([summary(seat) for seat in seats], choices)


def earned(
    state: State, deals: Iterable[Sequence[Tile]], actions: Sequence[Action], luck: Sequence[float]
) -> list[float]:
    """Each seat's result less the `luck` in its review: the chance that the table's play gave it.

    After a forfeit, the seat's chance by the scores at that point stands for the result.
    """
    steps = _steps_of_seats(state, deals, actions)
    return [
        min(max(_result(state, steps, seat) - luck[seat], 0.0), 1.0) for seat in range(state.seats)
    ]


def _steps_of_seats(
    state: State, deals: Iterable[Sequence[Tile]], actions: Sequence[Action]
) -> list[Step]:
    return [step for step in engine.replay(state, deals, actions) if step.action]


def _result(start: State, steps: list[Step], seat: int) -> float:
    """The seat's standing when it stopped playing."""
    played = (step.after for step in reversed(steps) if seat not in step.before.forfeits)
    return _standing(next(played, start), seat)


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


def _standing(state: State, seat: int) -> float:
    """The seat's chance going by the scores alone. Forfeits are left out: they are not luck."""
    if max(state.scores) >= state.rules.target:
        return float(state.scores[seat] >= state.rules.target)
    chances = shipped_model().race_chances(races_of(state))
    return chances[seat] / sum(chances)
