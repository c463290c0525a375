from datetime import UTC, datetime, timedelta

from games import tasks
from games.play.services import heartbeat


class Clock:
    """The service's clock, which stands still until a test moves it."""

    def __init__(self):
        self.moment = datetime(2030, 5, 1, 12, tzinfo=UTC)

    def now(self, zone):
        return self.moment

    def jump(self, **span):
        """Time passes while nothing runs."""
        self.moment += timedelta(**span)

    def sweep(self):
        heartbeat.record_heartbeat("web", self.moment)
        tasks.sweep.run()

    def run(self, **span):
        """Time passes while the service is up. Only the last of its sweeps is really run."""
        self.jump(**span)
        heartbeat.record_heartbeat("clocks", self.moment - timedelta(seconds=1))
        self.sweep()

    def seconds_left(self, match):
        deadline = match["deadline"]
        return deadline and (datetime.fromisoformat(deadline) - self.moment).total_seconds()
