import pytest

from harness.callers import PASSWORD
from players.models import Player
from tests.operations.admin import log_in


@pytest.fixture
def operator(db):
    Player.objects.create_superuser("Olga", PASSWORD)
    browser, response = log_in("olga")
    assert response.status_code == 302
    return browser
