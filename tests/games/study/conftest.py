from random import Random

import pytest

from games import tasks
from games.study.services import catching_up, puzzles, reviews


@pytest.fixture(autouse=True)
def _quick_and_repeatable(monkeypatch):
    monkeypatch.setattr(puzzles, "_randomness", Random(4))
    monkeypatch.setattr(reviews, "_UNASKED_REST_SECONDS", 0)
    monkeypatch.setattr(catching_up, "_REST_SECONDS", 0)


@pytest.fixture
def catch_up(work):
    """What the workers do each second without being asked."""

    def run():
        tasks.catch_up_reviews.run()
        work()

    return run
