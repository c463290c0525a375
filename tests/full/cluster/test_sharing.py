"""What processes share through Redis: rate limits, and news of moves."""

import subprocess
from functools import partial

import pytest

from harness.callers import Caller, play_out
from harness.processes import SERVICE_BIN, eventually
from harness.scraping import scrape
from harness.streams import at_once

LIMIT, PROCESSES = 100, 2
SPEND_ALL = """
from bergen_core.api import problems
from bergen_core.api import rates
rate, allowed = rates.Rate("batch of {batch}", {limit}, 10**9, {batch}), 0
try:
    while True:
        rates.spend([(rate, "one caller")])
        allowed += 1
except problems.Problem:
    print(allowed)
"""


@pytest.mark.parametrize("batch", [1, 10])
def test_together_they_allow_the_limit_and_less_than_a_batch_more_each(cluster, batch):
    command = [
        SERVICE_BIN / "bergen",
        "shell",
        "-v0",
        "-c",
        SPEND_ALL.format(limit=LIMIT, batch=batch),
    ]
    env = cluster[0].env | {"BERGEN_RATE_LIMITS": "on"}

    allowed = at_once([partial(subprocess.check_output, command, env=env)] * PROCESSES)

    assert LIMIT <= sum(map(int, allowed)) <= LIMIT + PROCESSES * (batch - 1)


def test_each_web_process_hears_of_every_move_once(cluster):
    before = [scrape(web) for web in cluster]
    people = [Caller.at(web.url).guest() for web in cluster]
    match = play_out(people[0].invite(people[1], rules={"target": 5}), people)
    moves = len(people[0].see(match, "record/")["moves"])

    def heard():
        grown = [scrape(web) - earlier for web, earlier in zip(cluster, before, strict=True)]
        return [counts['bergen_moves_total{actor="person"}'] for counts in grown]

    eventually(lambda: min(heard()) >= moves)
    assert heard() == [moves, moves]
