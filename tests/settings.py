"""The real settings, kept away from any real data. TEST_DATABASE_URL chooses PostgreSQL."""

import os
import tempfile

_data_dir = tempfile.TemporaryDirectory(prefix="bergen-tests-")

for _name in [name for name in os.environ if name.startswith("BERGEN_")]:
    del os.environ[_name]
os.environ.update(
    BERGEN_DATA_DIR=_data_dir.name,
    BERGEN_RATE_LIMITS="off",
    DATABASE_URL=os.environ.get("TEST_DATABASE_URL", ""),
    REDIS_URL="",
)

from bergen_api.settings import *  # noqa: E402, F403

if not os.environ["DATABASE_URL"]:
    # pytest-django does not know the engine for SQLite, and would give each worker a file.
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
PASSWORD_HASHERS = ["harness.passwords.QuickHasher"]
# Otherwise a line for each request buries a failure.
LOGGING["loggers"]["httpx"] = {"level": "WARNING"}  # noqa: F405
