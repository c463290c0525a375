from random import Random

import pytest

from games import tasks
from games.study.services import puzzles


@pytest.fixture(autouse=True)
def _repeatable_puzzles(monkeypatch):
    monkeypatch.setattr(puzzles, "randomness", Random(4))


@pytest.fixture
def catch_up(work):
    """What the workers do each second without being asked."""

    def run():
        tasks.catch_up_reviews.run()
        work()

    return run
