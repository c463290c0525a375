import pytest

from bergen_core.times import now
from players.models import Subscription
from players.notifications import limits
from tests.games.conftest import clock, rng  # noqa: F401
from tests.support.processes import eventually
from tests.support.receivers import Receiver

# After a failure a subscription is busy for this long, with nothing under way.
REST = limits.RETRY_DELAYS[0]


@pytest.fixture
def receiver(settings):
    """A listener that the service in this process is allowed to reach."""
    settings.WEBHOOK_NETWORKS = ["127.0.0.1/32"]
    with Receiver() as listening:
        yield listening


@pytest.fixture
def deliver(work, clock):  # noqa: F811
    """`deliver()` runs the queued tasks until no delivery is under way. It may pass time first."""

    def is_done():
        work()
        return not Subscription.objects.filter(busy_until__gt=now() + REST).exists()

    def run(**span):
        if span:
            clock.run(**span)
        eventually(is_done, pause=0.002)

    return run
