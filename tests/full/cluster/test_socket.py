"""The quick tier's tests of the socket, with each of two players on another web process."""

from tests.live.test_socket import *  # noqa: F403
