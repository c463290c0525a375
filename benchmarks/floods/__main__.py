"""Each flood in turn against a service with its rate limits on, from the honest tables' address."""

import argparse
import resource
import shutil
import statistics

from benchmarks.floods import callers, database, history, sockets, tournaments
from benchmarks.floods.honest import HonestTables
from benchmarks.stage import percentile, staged

SHARING_A_SERVICE = (
    callers.nothing,
    callers.replays,
    callers.pictures,
    callers.logins,
    callers.inbox_polls,
    callers.silent_connections,
    callers.exchanges_beside_deletions,
    sockets.sockets,
    database.held_row,
    database.frozen_sweep,
)
# Each has an embedded service to itself.
EMBEDDED = (
    database.timeouts_at_once,
    history.feed_pages,
    history.exports,
    history.reviews,
    history.imports,
    history.deletion,
    tournaments.cpu_tournaments,
    tournaments.cpu_tables,
)
FLOODS = {flood.__name__: flood for flood in (*SHARING_A_SERVICE, *EMBEDDED)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=FLOODS, default=list(FLOODS))
    names = parser.parse_args().only
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))

    print("| flood | moves | p50 ms | p99 ms | slowest CPU reply ms | most MB | the flood got |")
    print("|---" * 7 + "|")
    with staged() as stage:
        shared = stage.web_with_workers(BERGEN_RATE_LIMITS="on")
        for name in names:
            is_embedded = FLOODS[name] in EMBEDDED
            service = stage.embedded(**history.SETTINGS) if is_embedded else shared
            flood = FLOODS[name](service)
            with HonestTables(service).playing() as seen:
                answers = flood()
            if is_embedded:
                service.kill()
                shutil.rmtree(service.env["BERGEN_DATA_DIR"])
            print(
                f"| {name} | {len(seen.move_ms)} | {statistics.median(seen.move_ms):.0f} "
                f"| {percentile(seen.move_ms, 99):.0f} | {max(seen.cpu_reply_ms):.0f} "
                f"| {seen.most_bytes / 1e6:.0f} | {answers} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
