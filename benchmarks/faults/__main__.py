import argparse
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.faults import deployments, plan
from benchmarks.faults.run import Run
from benchmarks.faults.tables import LINEUPS
from benchmarks.faults.verdict import findings

_QUICK_SECONDS = 1.0


def main() -> int:
    options = _options()
    # Every fault stops the embedded service, so it needs longer between them to get through moves.
    deploy, faults, most_calm = (
        (deployments.embedded, deployments.EMBEDDED_FAULTS, 6.0)
        if options.embedded
        else (deployments.scaled, deployments.SCALED_FAULTS, 1.5)
    )
    # So that the servers are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder, began = Path(tempfile.mkdtemp(prefix="bergen-faults-")), time.monotonic()
    print(f"Logs are in {folder}, which is kept if a promise is broken.", flush=True)
    with deploy(folder) as deployment:
        run = Run(deployment, LINEUPS, options.seed)
        journal = run.journal
        with run.playing():
            for outage in plan.outages(options.seed, faults, most_calm):
                window = run.suffer(outage)
                if window.resumed_at is None:
                    break
                print(
                    f"{journal.fault_count:4} faults {journal.move_count:6} moves  "
                    f"{' and '.join(map(str, outage.faults))} for {outage.seconds:.1f} s, "
                    f"playing again after {window.resumed_at - window.mended_at:.1f} s",
                    flush=True,
                )
                if journal.fault_count >= options.faults and journal.move_count >= options.moves:
                    break
        found = list(findings(run, _QUICK_SECONDS))
    counts = Counter(str(fault) for window in journal.windows for fault in window.faults)
    print(f"\n{journal.fault_count} faults in {time.monotonic() - began:.0f} s:", end=" ")
    print(", ".join(f"{fault} {count}" for fault, count in sorted(counts.items())))
    print(*found, sep="\n")
    if not all(finding.is_kept for finding in found):
        return 1
    shutil.rmtree(folder)
    return 0


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.faults",
        description="Play matches while parts of the service are killed, then check its promises.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--embedded", action="store_true", help="one process, on SQLite")
    parser.add_argument("--seed", type=int, default=1, help="for the faults and the clients")
    parser.add_argument("--faults", type=int, default=200, help="at least this many")
    parser.add_argument("--moves", type=int, default=20_000, help="at least this many by people")
    return parser.parse_args()


sys.exit(main())
