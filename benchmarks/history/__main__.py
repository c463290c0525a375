import argparse
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path

from benchmarks.history.filling import bytes_stored, fill, judged_matches, play_models
from benchmarks.stage import Stage, staged
from harness.callers import PASSWORD, Caller, ok
from harness.processes import ROOT

ROUNDS = 40


class History:
    """A service of its own, with `size` finished matches."""

    def __init__(self, stage: Stage, size: int) -> None:
        stage.start_workers()
        web = stage.web(PYTHONPATH=str(ROOT))
        anyone = Caller.at(web.url)
        if anyone.get("players/regular/").is_error:
            regular = anyone.sign_up("regular")
            play_models(regular, anyone.sign_up("rival"))
            fill(stage.database_url, regular.player["id"], size)
            web.output_of("shell", "-c", "from benchmarks.history.counting import count; count()")
        login = ok(anyone.post("tokens/", {"username": "regular", "password": PASSWORD}), 201)
        self.regular = Caller(anyone.http, login["token"], {"username": "regular"})
        self.bytes_each = {
            part: total // size for part, total in bytes_stored(stage.database_url).items()
        }

        own, board = "matches/?player=regular&status=finished", "leaderboards/duel/"
        deep, listed = self._page_after(own, size // 10 * 9 // 10)
        stats = "players/regular/stats/"
        urls = {
            "history, first page": [own],
            "history, nine tenths in": [deep],
            "all matches, first page": ["matches/"],
            "stats": [stats],
            "leaderboard, first page": [board],
            "leaderboard, half way down": [self._page_after(board, size // 20)[0]],
            "replay": [f"matches/{match['id']}/replay/" for match in listed[:: len(listed) // 50]],
            "position": [f"matches/{match['id']}/positions/4/" for match in listed[:50]],
            "inbox": ["me/inbox/"],
            "stats, filtered to keep every match": [f"{stats}?pool=duel&seats=2&since=2000-01-01"],
            "stats, head to head": [f"{stats}?opponent=rival"],
            "stats, by rated and preset": [f"{stats}?rated=true&preset=standard"],
            "opponents": ["players/regular/opponents/"],
            "insights": ["players/regular/insights/"],
            "the site's stats": ["stats/"],
            "a record with hands and review": [
                f"matches/{match['id']}/record/?include=hands,review" for match in listed[:50]
            ],
            "picture": [f"matches/{match['id']}/picture/" for match in listed[:50]],
        }
        self.urls = {name: cycle(choices) for name, choices in urls.items()}

    def milliseconds(self, name: str) -> float:
        url = next(self.urls[name])
        sent = time.perf_counter()
        response = self.regular.get(url)
        taken = time.perf_counter() - sent
        response.raise_for_status()
        return taken * 1000

    def _page_after(self, url: str, rows: int) -> tuple[str, list[dict[str, str]]]:
        passed: list[dict[str, str]] = []
        while len(passed) < rows:
            page = self.regular.read(url)
            url, passed = page["next"], passed + page["results"]
        return url, passed


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.history")
    parser.add_argument("--matches", type=int, default=100_000, help="the larger size")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the data for the next run")
    options = parser.parse_args()
    large = options.matches
    with ExitStack() as running:
        histories = []
        for size in (large // 10, large):
            stage = staged(kept_in=options.keep and options.keep / str(size))
            histories.append(History(running.enter_context(stage), size))
        times = defaultdict(list)
        for _ in range(ROUNDS):
            for name in histories[0].urls:
                times[name].append([history.milliseconds(name) for history in histories])
        judged = [judged_matches(history.regular) for history in histories]
    print(f"| median ms | {large // 10:,} | {large:,} | ratio |\n|---|---|---|---|")
    for name, pairs in times.items():
        few, many = (statistics.median(column) for column in zip(*pairs, strict=True))
        print(f"| {name} | {few:.1f} | {many:.1f} | {many / few:.2f} |")
    print(f"| matches in their skill | {judged[0]:,} | {judged[1]:,} | |")
    for part, few in histories[0].bytes_each.items():
        print(f"| bytes a match in {part} | {few:,} | {histories[1].bytes_each[part]:,} | |")


main()
