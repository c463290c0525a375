"""A small ReLU network that corrects a rough guess at the odds of winning the match."""

from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats

# A row of inputs begins with the guess as log-odds, and how far the output may move it.
GUESS, REACH = 0, 1
# No estimate is certain, so that a move that wins at once always ranks first.
_MAX_LOG_ODDS = 14


class Network(NamedTuple):
    """Each layer is a matrix whose last row holds the biases."""

    layers: list[Floats]

    def activations(self, inputs: Floats) -> list[Floats]:
        """What goes into each layer, and last the output."""
        values = [inputs[:, REACH + 1 :]]
        for layer in self.layers:
            value = values[-1] @ layer[:-1] + layer[-1]
            values.append(value if layer is self.layers[-1] else np.maximum(value, 0))
        return values

    def chances(self, inputs: Floats) -> Floats:
        return chances_from(inputs, self.activations(inputs)[-1])


def chances_from(inputs: Floats, output: Floats) -> Floats:
    log_odds = inputs[:, GUESS] + inputs[:, REACH] * output[:, 0]
    chances: Floats = 1 / (1 + np.exp(-log_odds.clip(-_MAX_LOG_ODDS, _MAX_LOG_ODDS)))
    return chances
