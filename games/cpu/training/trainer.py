"""The training loop: one move at every table, then one step for each network."""

from random import Random

import numpy as np

from games import engine
from games.cpu.model import Model
from games.cpu.prospects import prospect
from games.cpu.race_inputs import race_inputs, races_of
from games.cpu.tile_inputs import tile_inputs
from games.cpu.training.learner import Learner
from games.cpu.training.tables import Table

SEED = 1
ROUNDS = 20_000

_TABLES = 512
_PEAK_RATE = 1.2e-3


class Trainer:
    """The same seed and rounds give the same weights, on the same NumPy and kind of processor."""

    def __init__(self, seed: int) -> None:
        rng, generator = Random(f"train {seed}"), np.random.default_rng(seed)
        self._tables = [Table(rng) for _ in range(_TABLES)]
        race_width, tile_width = _input_widths()
        self._within = Learner(race_width + tile_width, (192, 64, 32), 300_000, 1024, generator)
        self._between = Learner(race_width, (48, 24), 200_000, 256, generator)
        self.model = Model(self._within.network, self._between.network)
        self.hands = 0

    def play_round(self, progress: float) -> None:
        """`progress` runs from 0 to 1 over the training, and lowers the learning rate."""
        playing, ended = [], []
        for table in self._tables:
            if seen := table.next_view():
                playing.append((table, seen))
            else:
                ended.append(table)
        estimates = self.model.estimates([seen for _, seen in playing])
        for (table, seen), row in zip(playing, estimates, strict=True):
            table.move(seen, row)
        self._learn_from(ended)
        for table in ended:
            table.deal()
        self.hands += len(ended)
        # The rate falls gently, then to zero over the last seventh, which settles the weights.
        rate = _PEAK_RATE * min(1 - progress / 2, 4 * (1 - progress))
        for learner in (self._within, self._between):
            learner.step(rate)

    def _learn_from(self, ended: list[Table]) -> None:
        races = [
            race for table in ended if not table.state.is_over for race in races_of(table.state)
        ]
        chances = iter(self.model.race_chances(races) if races else ())
        starts, results = [], []
        for table in ended:
            if table.state.places:
                final = [float(place == 1) for place in table.state.places]
            else:
                final = [next(chances) for _ in table.state.scores]
            for inputs, target in table.examples(final):
                self._within.remember(inputs, target)
            # Only equals set the worth of a score, or every stated chance would be too high.
            if table.is_self_play:
                starts += races_of(table.before_deal)
                results += final
        if starts:
            for inputs, target in zip(race_inputs(starts), results, strict=True):
                self._between.remember(inputs, target)


def _input_widths() -> tuple[int, int]:
    """Measured on a sample position, so that adding an input needs no change here."""
    state, _ = engine.deal(engine.new_match(), engine.TILES)
    seen = engine.view(state, state.turn)
    lead = prospect(seen, seen.legal_moves[0])
    return race_inputs(races_of(state)).shape[1], tile_inputs([seen], [(0, lead)]).shape[1]
