import random

import pytest

from games.tournaments.services import dealing, rounds
from tests.games.tournaments.club import Club


@pytest.fixture
def club(anyone, ada, clock, work, monkeypatch):
    """Ada organises. Draws and deals are the same on every run."""
    lots = random.Random(4)
    monkeypatch.setattr(rounds, "random", lots)
    monkeypatch.setattr(dealing, "new_seed", lambda: lots.randbytes(32).hex())
    return Club(anyone, ada, clock, work)
