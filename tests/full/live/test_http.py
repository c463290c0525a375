"""The quick tier's tests of HTTP, under plain uvicorn."""

import pytest

from tests.live.test_http import *  # noqa: F403


@pytest.fixture(scope="module")
def server(plain_uvicorn):
    return plain_uvicorn
