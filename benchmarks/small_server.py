"""The memory of an embedded service and its children: idle, and with tables in play."""

import argparse
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil

from harness.callers import Caller
from harness.processes import Service
from harness.scenes import cpu
from harness.sockets import Line


def megabytes_of(service: Service) -> float:
    """Shared pages count in full for each process, so this errs high."""
    parent = psutil.Process(service.popen.pid)
    return sum(one.memory_info().rss for one in (parent, *parent.children(True))) / 1e6


def keep_playing(lines: list[Line], stop: threading.Event, seconds_a_move: float) -> int:
    """How many matches ended. With one line, the other seat is the expert's."""
    host, *guests = (line.caller for line in lines)
    finished = 0
    while True:
        terms = {"rules": {"preset": "short"}}
        match = (
            host.invite(*guests, **terms)
            if guests
            else host.create(opponents=[cpu("expert")], **terms)
        )
        while match["status"] == "active":
            version = match["version"]
            if match["turn"] < len(lines):
                if stop.wait(random.uniform(0, 2 * seconds_a_move)):
                    return finished
                mover = lines[match["turn"]]
                mover.move(mover.match_when(match, lambda one, v=version: one["version"] >= v))
            match = lines[0].match_when(match, lambda one, v=version: one["version"] > v)
        finished += 1


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.small_server")
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Service(folder) as service, ExitStack() as held:
        time.sleep(3)
        idle, anyone, stop = megabytes_of(service), Caller.at(service.url), threading.Event()
        tables = [
            [
                held.enter_context(Line(anyone.sign_up(), max_queue=None)).hello()
                for _ in range(people)
            ]
            for people in [1, 2] * (options.tables // 2)
        ]
        with ThreadPoolExecutor(len(tables)) as pool:
            playing = [pool.submit(keep_playing, lines, stop, 0.5) for lines in tables]
            most = 0.0
            for _ in range(options.seconds):
                time.sleep(1)
                most = max(most, megabytes_of(service))
            stop.set()
        finished = sum(table.result() for table in playing)
    print(f"| idle | {idle:.0f} MB |")
    print(f"| {len(tables)} tables, at which {finished} matches ended | {most:.0f} MB at most |")


main()
