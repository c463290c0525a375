"""Short versions of `python -m benchmarks.faults`."""

from benchmarks.faults import deployments
from benchmarks.faults.plan import LONG_SECONDS, Fault, Outage
from benchmarks.faults.run import Run
from benchmarks.faults.tables import Lineup
from benchmarks.faults.verdict import findings
from harness import servers
from tests.full.needs import need

# The full run allows one second. This allows for a busy machine, and is less than the freeze.
QUICK_SECONDS = 2.5
LINEUPS = [
    Lineup(2, walks_away=True),
    Lineup(1, ("medium",)),
    Lineup(2, dawdles=True),
    Lineup(2, dawdles=True, on_sockets=True),
]


def broken_promises(deployment, outages):
    run = Run(deployment, LINEUPS, seed=1)
    with run.playing():
        for outage in outages:
            assert run.suffer(outage).resumed_at, outage
    return [str(finding) for finding in findings(run, QUICK_SECONDS) if not finding.is_kept]


def test_the_embedded_service_keeps_its_promises(tmp_path):
    with deployments.embedded(tmp_path) as deployment:
        assert not broken_promises(deployment, [Outage((Fault("kill", "web"),), LONG_SECONDS, 1)])


def test_the_service_on_postgresql_and_redis_keeps_its_promises(tmp_path):
    need(servers.POSTGRES_BIN and servers.REDIS_SERVER, "PostgreSQL or Redis is not installed")
    outages = [
        Outage((Fault("repeat", "tasks"),), 2, 0),
        Outage((Fault("freeze", "redis"),), QUICK_SECONDS + 0.5, 0),
        Outage((Fault("read-only", "postgres"), Fault("freeze", "worker")), 2, 0),
        Outage((Fault("kill", "postgres"),), LONG_SECONDS, 0),
        Outage(tuple(Fault("kill", part) for part in ("web", "worker", "beat", "redis")), 0, 3),
    ]
    with deployments.scaled(tmp_path) as deployment:
        assert not broken_promises(deployment, outages)
