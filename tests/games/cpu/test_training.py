import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.cpu.model import WEIGHTS
from games.cpu.training.learner import Learner
from games.management.commands.train import Command


def test_the_shipped_weights_are_under_a_megabyte():
    assert WEIGHTS.stat().st_size < 1_000_000


def test_a_learner_finds_what_its_guess_lacks():
    rng = np.random.default_rng(0)
    signs = rng.choice([-1, 1], (500, 2))
    # A guess of even odds, with a reach of 1, for a chance that needs a hidden layer.
    inputs = np.hstack([np.tile([0, 1], (500, 1)), signs], dtype=np.float32)
    chances = 0.5 + 0.3 * signs.prod(axis=1)
    learner = Learner(width=4, hidden=[16], memory=400, batch=64, rng=rng)
    for row, chance in zip(inputs, chances, strict=True):
        learner.remember(row, chance)
    for _ in range(300):
        learner.step(0.01)
    assert learner.network.chances(inputs) == pytest.approx(chances, abs=0.02)


def test_a_file_that_cannot_be_written_is_refused_before_training(tmp_path):
    with pytest.raises(CommandError, match="folder that exists"):
        call_command(Command(), out=tmp_path / "missing" / "weights.npz")
