"""The tables at which the model practises: a mix of sizes, rules and rivals."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from games import engine
from games.cpu.arrays import Floats
from games.cpu.model import Estimate
from games.cpu.prospects import seat_of
from games.cpu.simple import medium

_SEATS = (2, 2, 2, 3, 3, 4, 4)
# None draws every option at random. `short` is the end of a standard match.
_PRESETS = {"standard": 0.64, "traditional": 0.18, None: 0.18}
# People are often careless, and a model that met only itself would not profit from that.
_CARELESS_SHARE = 0.2
_EXPLORATION = 0.02
# How much of a target comes from what happened later, and not from the next estimate.
_LAMBDA = 0.25


class Turn(NamedTuple):
    made: Estimate
    best_chance: float


class Table:
    """Plays match after match, and keeps the model's turns in the current hand."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._seats = rng.choice(_SEATS)
        (self._preset,) = rng.choices(list(_PRESETS), list(_PRESETS.values()))
        self.is_self_play = rng.random() >= _CARELESS_SHARE
        self.state = self._new_match()
        self.deal()

    def deal(self) -> None:
        if self.state.is_over:
            self.state = self._new_match()
        self.before_deal = self.state
        self.state, _ = engine.deal(self.state, self._rng.sample(engine.TILES, len(engine.TILES)))
        self._turns: list[list[Turn]] = [[] for _ in range(self._seats)]

    def next_view(self) -> engine.SeatView | None:
        """Play on to the model's next turn, or give None at the end of the hand."""
        while self.state.turn is not None:
            seen = engine.view(self.state, self.state.turn)
            if self.is_self_play or seen.seat == 0:
                return seen
            self.state, _ = engine.apply(self.state, medium(seen, self._rng))
        return None

    def move(self, seen: engine.SeatView, estimates: list[Estimate]) -> None:
        chances = [estimate.chance for estimate in estimates]
        best = max(chances)
        exploring = self._rng.random() < _EXPLORATION
        pick = self._rng.randrange(len(chances)) if exploring else chances.index(best)
        self._turns[seat_of(seen)].append(Turn(estimates[pick], best))
        self.state, _ = engine.apply(self.state, seen.legal_moves[pick])

    def examples(self, final_chances: list[float]) -> Iterator[tuple[Floats, float]]:
        """Inputs and their TD(lambda) targets, given each seat's chance after the hand."""
        for turns, target in zip(self._turns, final_chances, strict=True):
            for made, best_chance in reversed(turns):
                if made.inputs is not None:
                    yield made.inputs, target
                # Measured from the best move, so that exploring is not held against earlier ones.
                target = best_chance + _LAMBDA * (target - made.chance)

    def _new_match(self) -> engine.State:
        if self._preset:
            return engine.new_match(
                engine.Rules.of(self._preset, seats=self._seats), seats=self._seats
            )
        options: dict[str, Any] = {
            name: self._rng.choice(allowed) for name, allowed in engine.OPTIONS.items()
        }
        # Long matches would otherwise fill most of the table's time.
        if self._rng.random() < 0.95:
            options["target"] = self._rng.randint(5, 25)
        return engine.new_match(engine.Rules(**options), seats=self._seats)
