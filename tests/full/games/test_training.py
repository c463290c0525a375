from io import StringIO

import numpy as np
from django.core.management import call_command

from games.cpu.model import Model
from games.management.commands.train import Command


def trained(path, seed):
    call_command(Command(), rounds=18, seed=seed, out=path, stdout=StringIO())
    return [layer for network in Model.load(path) for layer in network.layers]


def test_a_seed_makes_the_same_weights(tmp_path):
    first, again = (trained(tmp_path / "weights.npz", seed=3) for _ in range(2))
    assert all(map(np.array_equal, first, again))
    assert Model.load(tmp_path / "weights.npz").within_hand.layers[-1].any(), "nothing was learned"
