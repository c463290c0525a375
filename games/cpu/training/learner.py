"""Fitting one network to its most recent examples, by Adam on cross-entropy."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from games.cpu.arrays import Floats
from games.cpu.network import REACH, Network, chances_from

_MOMENTUM_DECAY, _VARIANCE_DECAY = 0.9, 0.998
_WEIGHT_DECAY = 0.04


class Learner:
    def __init__(
        self, width: int, hidden: Sequence[int], memory: int, batch: int, rng: np.random.Generator
    ) -> None:
        """`width` is that of a row of inputs, and `memory` how many examples are kept."""
        layers = [
            rng.standard_normal((into + 1, out), np.float32) * into**-0.5
            for into, out in pairwise([width - REACH - 1, *hidden, 1])
        ]
        # With no output, play starts from the guess alone.
        layers[-1][:] = 0
        self.network = Network(layers)
        self._momenta = [np.zeros_like(layer) for layer in layers]
        self._variances = [np.zeros_like(layer) for layer in layers]
        self._inputs = np.zeros((memory, width), np.float32)
        self._targets = np.zeros(memory, np.float32)
        self._batch, self._rng = batch, rng
        self._examples = self._steps = 0

    def remember(self, inputs: Floats, target: float) -> None:
        slot = self._examples % len(self._targets)
        self._inputs[slot], self._targets[slot] = inputs, target
        self._examples += 1

    def step(self, rate: float) -> None:
        if self._examples < self._batch:
            return
        picked = self._rng.integers(min(self._examples, len(self._targets)), size=self._batch)
        gradients = self._gradients(self._inputs[picked], self._targets[picked])
        self._steps += 1
        unbias = (1 - _VARIANCE_DECAY**self._steps) ** 0.5 / (1 - _MOMENTUM_DECAY**self._steps)
        for layer, gradient, momentum, variance in zip(
            self.network.layers, gradients, self._momenta, self._variances, strict=True
        ):
            # The small terms keep a dead unit's averages from decaying into slow denormals.
            momentum += (1 - _MOMENTUM_DECAY) * (gradient - momentum) + 1e-20
            variance += (1 - _VARIANCE_DECAY) * (gradient**2 - variance) + 1e-20
            layer -= rate * (unbias * momentum / np.sqrt(variance) + _WEIGHT_DECAY * layer)

    def _gradients(self, inputs: Floats, targets: Floats) -> list[Floats]:
        *values, output = self.network.activations(inputs)
        error = ((chances_from(inputs, output) - targets) * inputs[:, REACH])[:, None]
        gradients = []
        for depth in reversed(range(len(values))):
            gradients.append(np.vstack([values[depth].T @ error, error.sum(axis=0)]))
            if depth:
                error = (error @ self.network.layers[depth][:-1].T) * (values[depth] > 0)
        return gradients[::-1]
