"""Processes that share one Redis share their rate limits."""

import subprocess
from functools import partial

import pytest

from tests.support.processes import BIN
from tests.support.streams import at_once

LIMIT, PROCESSES = 100, 2
SPEND_ALL = """
from bergen_api.conventions import problems, rates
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
    command = [BIN / "bergen", "shell", "-v0", "-c", SPEND_ALL.format(limit=LIMIT, batch=batch)]
    env = cluster[0].env | {"BERGEN_RATE_LIMITS": "on"}

    allowed = at_once([partial(subprocess.check_output, command, env=env)] * PROCESSES)

    assert LIMIT <= sum(map(int, allowed)) <= LIMIT + PROCESSES * (batch - 1)
