"""How soon a waiting opponent hears of a move, and what 10,000 waiting clients cost."""

import argparse
import asyncio
import resource
import statistics
import time
from typing import Any
from uuid import uuid4

import aiohttp
import msgspec
import psutil
import psycopg
import redis

from benchmarks.stage import Stage, percentile, staged
from bergen_core.realtime.notices import STREAM, Notice
from bergen_core.realtime.topics import topic
from harness.callers import Caller
from harness.processes import Service, eventually
from harness.scraping import METRICS_TOKEN, scrape
from harness.sockets import Line
from harness.streams import in_background

WAKES = 100
OPENED_AT_ONCE = 250
SOCKETS_AT_ONCE = 50
CLIENTS_A_MATCH = 50
CLIENTS_A_LONG_POLL = 5
NOTICES_A_SECOND = 1000

Match = dict[str, Any]


def wake_times(first: Service, second: Service) -> list[float]:
    """Milliseconds from a move being sent until the opponent's long poll has been answered."""
    people = [Caller.at(web.url).guest() for web in (first, second)]
    match, times = people[0].invite(people[1], rules={"target": 100}), []

    def heard_at(person: Caller, version: int) -> float:
        person.see(match, after=version, wait=30)
        return time.perf_counter()

    for _ in range(WAKES):
        mover, opponent = people[match["turn"]], people[1 - match["turn"]]
        move = mover.see(match)["you"]["legal_moves"][0]
        heard = in_background(heard_at, opponent, move["version"])
        time.sleep(0.03)
        sent = time.perf_counter()
        match = mover.do(match, "moves", move)
        times.append((heard.result() - sent) * 1000)
    return times


def socket_times(first: Service, second: Service) -> list[float]:
    """Milliseconds from a move being sent on one socket until the opponent's has the match."""
    people = [Caller.at(web.url).guest() for web in (first, second)]
    match, times = people[0].invite(people[1], rules={"target": 100}), []
    with Line(people[0]).hello() as host, Line(people[1]).hello() as guest:
        lines = [host, guest]
        for _ in range(WAKES):
            mover, opponent, version = (
                lines[match["turn"]],
                lines[1 - match["turn"]],
                match["version"],
            )
            own = mover.match_when(match, lambda one, at=version: one["version"] == at)
            time.sleep(0.03)
            sent = time.perf_counter()
            mover.send("move", match_id=match["id"], move=own["you"]["legal_moves"][0])
            match = opponent.match_when(match, lambda one, at=version: one["version"] > at)
            times.append((time.perf_counter() - sent) * 1000)
    return times


def footprint(stage: Stage, web: Service) -> str:
    process = psutil.Process(web.popen.pid)
    with psycopg.connect(stage.database_url) as database:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        [(connections,)] = database.execute(f"SELECT count(*) FROM pg_stat_activity WHERE {others}")
    process.cpu_percent()
    time.sleep(4)
    megabytes = process.memory_info().rss / 1e6
    return (
        f"{megabytes:.0f} | {process.num_threads()} | {connections} | {process.cpu_percent():.0f}"
    )


def until_held(web: Service, clients: int) -> None:
    # At any moment a few long polls have run out, and are on their way back.
    eventually(lambda: scrape(web)["bergen_waiting_clients"] >= 0.99 * clients, 120)


async def hold_many(
    stage: Stage, web: Service, tables: list[tuple[list[Caller], Match]], clients: int
) -> None:
    """Streams and long polls, by seats and spectators, and then one move in every match."""
    anyone = Caller.at(web.url)
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(f"{web.url}/api/v1/", connector=connector) as session:

        async def wait(caller: Caller, match: Match, part: str) -> None:
            path = f"matches/{match['id']}/{part}after={match['version']}"
            # A long poll that runs out is sent again.
            while True:
                async with session.get(path, headers=caller.headers) as response:
                    response.raise_for_status()
                    async for line in response.content:
                        if b'"played"' in line:
                            return

        waiters = []
        for number in range(clients):
            people, match = tables[number % len(tables)]
            turn = number // len(tables)
            caller = [*people, anyone][turn % 3]
            part = "stream/?" if turn % CLIENTS_A_LONG_POLL else "?wait=60&"
            waiters.append(asyncio.create_task(wait(caller, match, part)))
            if len(waiters) % OPENED_AT_ONCE == 0:
                await asyncio.to_thread(until_held, web, len(waiters))
        print(f"| {clients} | {await asyncio.to_thread(footprint, stage, web)} |")
        assert not any(waiter.done() for waiter in waiters)
        for people, match in tables:
            mover = people[match["turn"]]
            await asyncio.to_thread(
                mover.do, match, "moves", mover.see(match)["you"]["legal_moves"][0]
            )
        await asyncio.gather(*waiters)


async def open_many(stage: Stage, web: Service, tables: list[tuple[list[Caller], Match]]) -> None:
    """A socket for each player, and then one move in every match."""
    connector = aiohttp.TCPConnector(limit=0)
    opening, is_open = asyncio.Semaphore(SOCKETS_AT_ONCE), []
    async with aiohttp.ClientSession(connector=connector) as session:

        async def listen(person: Caller, match: Match) -> None:
            async with opening:
                line = await session.ws_connect(f"{web.url}/api/v1/socket/")
                await line.send_json({"type": "hello", "token": person.token})
                own = await next_match(line)
            is_open.append(line)
            hearing = asyncio.create_task(next_match(line))
            await may_move.wait()
            if own["you"]["legal_moves"]:
                move = own["you"]["legal_moves"][0]
                async with opening:
                    await line.send_json({"type": "move", "match_id": match["id"], "move": move})
                    await hearing
            assert (await hearing)["version"] > own["version"]

        may_move = asyncio.Event()
        listeners = [
            asyncio.create_task(listen(person, match)) for pair, match in tables for person in pair
        ]
        while len(is_open) < len(listeners):
            assert not any(listener.done() for listener in listeners)
            await asyncio.sleep(1)
        print(f"| {len(is_open)} sockets | {await asyncio.to_thread(footprint, stage, web)} |")
        may_move.set()
        await asyncio.gather(*listeners)


async def next_match(line: aiohttp.ClientWebSocketResponse) -> Match:
    while (heard := await line.receive_json())["type"] != "match":
        assert heard["type"] != "refused", heard
    return dict(heard["match"])


def share_spent_hearing(web: Service) -> float:
    """The % of a core that a web process spends on news of moves made through other processes."""
    process, publisher = psutil.Process(web.popen.pid), redis.Redis.from_url(web.env["REDIS_URL"])
    process.cpu_percent()
    began = time.monotonic()
    for number in range(5 * NOTICES_A_SECOND):
        topics = [topic(kind, uuid4()) for kind in ("match", "player", "player")]
        message = {"sender": "elsewhere", "notices": [Notice(topics, ["person"])]}
        publisher.xadd(STREAM, {"json": msgspec.json.encode(message)})
        time.sleep(max(began + number / NOTICES_A_SECOND - time.monotonic(), 0))
    return float(process.cpu_percent())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=10_000)
    clients = parser.parse_args().clients
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, clients + 1024), most_files))
    with staged() as stage:
        embedded, first, second = stage.embedded(), stage.web(), stage.web()
        print("| mover and opponent use | way | p50 ms | p99 ms |\n|---|---|---|---|")
        for name, webs in {
            "the embedded service": (embedded, embedded),
            "one web process": (first, first),
            "two web processes": (first, second),
        }.items():
            for way, measure in {"long poll": wake_times, "socket": socket_times}.items():
                times = measure(*webs)
                p50, p99 = statistics.median(times), percentile(times, 99)
                print(f"| {name} | {way} | {p50:.1f} | {p99:.1f} |")

    with staged() as stage:
        web = stage.web(BERGEN_METRICS_TOKEN=METRICS_TOKEN)
        print(
            "\n| waiting | MB | threads | database connections | % of a core |\n" + "|---" * 5 + "|"
        )
        print(f"| 0 | {footprint(stage, web)} |")
        anyone = Caller.at(web.url)
        pairs = [[anyone.guest(), anyone.guest()] for _ in range(clients // CLIENTS_A_MATCH)]
        tables = [(pair, pair[0].invite(pair[1])) for pair in pairs]
        asyncio.run(hold_many(stage, web, tables, clients))
        print(f"\n{NOTICES_A_SECOND} notices a second: {share_spent_hearing(web):.0f}% of a core")

    with staged() as stage:
        anyone = Caller.at(stage.web().url)
        pairs = [[anyone.guest(), anyone.guest()] for _ in range(clients // 2)]
        tables = [(pair, pair[0].invite(pair[1])) for pair in pairs]
        asyncio.run(open_many(stage, stage.web(), tables))


if __name__ == "__main__":
    main()
