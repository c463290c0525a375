import os

import pytest


def need(condition, reason):
    """Skip the test on a machine that lacks something. CI must lack nothing."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
