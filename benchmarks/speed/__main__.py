import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import psutil

from benchmarks.speed.limit import transactions_a_second
from benchmarks.speed.load import Peer, Result, Tables
from benchmarks.speed.replies import reply_times, reviews_running
from benchmarks.stage import Stage, percentile, staged
from games.cpu import LEVELS
from harness.processes import free_port
from harness.receivers import LOOPBACK

REPLIES = 200


Measure = Callable[[int, int], Result]


def tables_on(stage: Stage, most: int) -> Tables:
    # Only the process that signs up and seats the players has its rate limits off.
    never_called = f"http://127.0.0.1:{free_port()}/"
    return Tables(stage.web(**LOOPBACK).url, stage.database_url, most, never_called)


def measure_moves(
    stage: Stage, release: Stage | None, table_counts: list[int], rounds: int, seconds: int
) -> None:
    tables = tables_on(stage, max(table_counts))
    one = stage.web(BERGEN_RATE_LIMITS="on").url
    two = stage.web("--workers", "2", BERGEN_RATE_LIMITS="on")
    peer = stage.run(Peer(stage.folder, stage.postgres.new_database()))
    contenders: dict[str, Measure] = {
        "boardgame.io": peer.measure,
        "the socket": partial(tables.measure, one, "socket"),
        "HTTP": partial(tables.measure, one, "http"),
        "the socket, two web processes": partial(tables.measure, two.url, "socket"),
    }
    if release:
        released = release.web(BERGEN_RATE_LIMITS="on").url
        measure = tables_on(release, max(table_counts)).measure
        contenders["HTTP, the other release"] = partial(measure, released, "http")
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
    children = psutil.Process(two.popen.pid).children()
    used = sorted(round(sum(child.cpu_times()[:2])) for child in children)[-2:]
    print(f"The two web processes used {used[0]} and {used[1]} s of processor.")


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
    parser.add_argument("--release", type=Path, help="another release's virtual environment")
    options = parser.parse_args()
    with staged() as stage, ExitStack() as other:
        release = options.release and other.enter_context(
            staged(options.release.absolute() / "bin")
        )
        for one in filter(None, (stage, release)):
            one.start_workers()
        if options.replies:
            measure_replies(stage)
        else:
            measure_moves(stage, release, options.tables, options.rounds, options.seconds)


main()
