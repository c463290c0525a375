import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from benchmarks.speed.limit import transactions_a_second
from benchmarks.speed.load import Peer, Result, Tables
from benchmarks.speed.replies import reply_times, reviews_running
from benchmarks.stage import Stage, percentile, staged
from games.cpu import LEVELS

REPLIES = 200


def measure_moves(stage: Stage, table_counts: list[int], rounds: int, seconds: int) -> None:
    # Only the process that signs up and seats the players has its rate limits off.
    tables = Tables(stage.web().url, stage.database_url, max(table_counts))
    one = stage.web(BERGEN_RATE_LIMITS="on").url
    two = stage.web("--workers", "2", BERGEN_RATE_LIMITS="on").url
    peer = stage.run(Peer(stage.folder, stage.postgres.new_database()))
    contenders: dict[str, Callable[[int, int], Result]] = {
        "boardgame.io": peer.measure,
        "one web process": partial(tables.measure, one),
        "one, with a request of its own for each wait": partial(
            tables.measure, one, waits_in_move=False
        ),
        "two web processes": partial(tables.measure, two),
    }
    # Node's compiler needs longer than a turn's own warm-up.
    peer.measure(table_counts[0], 10)
    results, limits = defaultdict(list), []
    for _ in range(rounds):
        for count in table_counts:
            for name, measure in contenders.items():
                results[count, name].append(measure(count, seconds))
        limits.append(transactions_a_second(stage.database_url, seconds))

    limit = statistics.mean(limits)
    print(
        "| tables | service | moves/s | range | p50 ms | p99 ms | times the peer | of the limit |"
    )
    print("|---" * 8 + "|")
    for (count, name), runs in results.items():
        rate, p50, p99 = (statistics.mean(column) for column in zip(*runs, strict=True))
        peers = statistics.mean(run.rate for run in results[count, "boardgame.io"])
        print(
            f"| {count} | {name} | {rate:.0f} | {min(runs).rate:.0f} to {max(runs).rate:.0f} "
            f"| {p50:.0f} | {p99:.0f} | {rate / peers:.2f} | {rate / limit:.0%} |"
        )
    print(f"| 8 | pgbench | {limit:.0f} | {min(limits):.0f} to {max(limits):.0f} | | | | |\n")


def measure_replies(stage: Stage) -> None:
    print("| way of running | level | p50 ms | p99 ms |\n|---|---|---|---|")
    for way, url in {"embedded": stage.embedded().url, "at scale": stage.web().url}.items():
        rows = {level: reply_times(url, level, REPLIES) for level in LEVELS}
        with reviews_running(url):
            rows["expert, with reviews running"] = reply_times(url, "expert", REPLIES)
        for level, times in rows.items():
            print(
                f"| {way} | {level} | {percentile(times, 50):.0f} | {percentile(times, 99):.0f} |"
            )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed")
    parser.add_argument("--rounds", type=int, default=8, help="their mean is shown")
    parser.add_argument("--seconds", type=int, default=4, help="for each measurement")
    parser.add_argument("--tables", type=int, nargs="+", default=[8, 64])
    parser.add_argument("--replies", action="store_true", help="time the CPU's reply instead")
    options = parser.parse_args()
    with staged() as stage:
        stage.start_workers()
        if options.replies:
            measure_replies(stage)
        else:
            measure_moves(stage, options.tables, options.rounds, options.seconds)


main()
