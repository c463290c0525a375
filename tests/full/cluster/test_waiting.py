"""The quick tier's tests of waiting, with the players on different web processes."""

from tests.live.test_moving_and_waiting import *  # noqa: F403
from tests.live.test_waiting import *  # noqa: F403
