"""The learned chance of winning the match: one network within a hand, and one between hands."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats
from games.cpu.network import Network
from games.cpu.prospects import Prospect, prospect, seat_of
from games.cpu.race_inputs import Race, points_needed, race_inputs
from games.cpu.tile_inputs import tile_inputs
from games.engine import SeatView

WEIGHTS = Path(__file__).with_name("weights.npz")


class Estimate(NamedTuple):
    """The chance after one move. `inputs` is None if the move is sure to end the hand."""

    chance: float
    inputs: Floats | None


class Model(NamedTuple):
    within_hand: Network
    between_hands: Network

    def estimates(self, views: Sequence[SeatView]) -> list[list[Estimate]]:
        """For each view, an estimate for each of its legal moves."""
        prospects = [[prospect(seen, move) for move in seen.legal_moves] for seen in views]
        found: dict[tuple[int, Prospect], Estimate] = {}
        playing_on: dict[tuple[int, Prospect], Race] = {}
        hands_won: dict[tuple[int, Prospect], Race] = {}
        for view, seen in enumerate(views):
            rivals_need = points_needed(seen.rules, seen.scores, seat_of(seen))[1:]
            for after in prospects[view]:
                if not after.needed:
                    found[view, after] = Estimate(1.0, None)
                elif after.wins_hand:
                    hands_won[view, after] = Race(seen.rules, (after.needed, *rivals_need), 0)
                else:
                    playing_on[view, after] = Race(seen.rules, (after.needed, *rivals_need))
        if hands_won:
            chances = self.race_chances(list(hands_won.values()))
            found.update(zip(hands_won, (Estimate(c, None) for c in chances), strict=True))
        if playing_on:
            inputs = np.hstack(
                [race_inputs(list(playing_on.values())), tile_inputs(views, list(playing_on))]
            )
            chances = self.within_hand.chances(inputs).tolist()
            found.update(zip(playing_on, map(Estimate, chances, inputs), strict=True))
        return [[found[view, after] for after in row] for view, row in enumerate(prospects)]

    def race_chances(self, races: Sequence[Race]) -> list[float]:
        """The chance of each race's first seat, before the next deal."""
        chances: list[float] = self.between_hands.chances(race_inputs(races)).tolist()
        return chances

    def save(self, path: Path) -> None:
        layers = {
            f"{name}.{depth}": layer
            for name, network in self._asdict().items()
            for depth, layer in enumerate(network.layers)
        }
        with path.open("wb") as file:
            np.savez(file, allow_pickle=False, **layers)

    @staticmethod
    def load(path: Path) -> "Model":
        with np.load(path, allow_pickle=False) as saved:
            return Model(
                *(
                    Network([saved[key] for key in sorted(saved) if key.startswith(name)])
                    for name in Model._fields
                )
            )


@cache
def shipped_model() -> Model:
    return Model.load(WEIGHTS)
