"""Pictures that no cache holds, and short links, on an embedded service."""

import random
import statistics
from functools import partial

import psutil

from benchmarks.floods.long_matches import long_record
from benchmarks.stage import percentile, staged
from benchmarks.study import SAMPLES, steps_of, timed
from harness.callers import Caller, ok, play_out


def time_reads(name: str, caller: Caller, paths: list[str], server: psutil.Process) -> None:
    times: list[float] = []
    before = sum(server.cpu_times()[:2])
    for path in paths:
        timed(times, partial(caller.get, path)).raise_for_status()
    processor_ms = 1000 * (sum(server.cpu_times()[:2]) - before) / len(paths)
    figures = (statistics.median(times), percentile(times, 95), processor_ms)
    print(f"| {name} | {' | '.join(f'{ms:.0f}' for ms in figures)} |", flush=True)


def main() -> None:
    with staged() as stage:
        service = stage.embedded()
        server, anyone = psutil.Process(service.popen.pid), Caller.at(service.url)
        # Guests, whose matches no worker reviews meanwhile.
        guest, rival = anyone.guest(), anyone.guest()
        usual = play_out(guest.invite(rival), [guest, rival], random.Random(1))
        longest = ok(guest.post("records/", long_record(seed=0)), 201)
        print("| ms | median | 95th percentile | processor |\n|---|---|---|---|")
        for match in (usual, longest):
            steps = steps_of(guest, match)
            # A pass changes nothing, so the picture after it would be the one just drawn.
            plays = [step for step in steps if step["type"] == "play"][-SAMPLES:]
            paths = [f"matches/{match['id']}/picture/?seq={step['seq']}" for step in plays]
            name = f"a picture, {len(steps):,} moves at {len(match['seats'])} seats"
            time_reads(name, guest, paths, server)
        time_reads("a short link", anyone, [f"{service.url}/m/{usual['id']}"] * SAMPLES, server)


if __name__ == "__main__":
    main()
