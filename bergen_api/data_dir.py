"""The folder that holds the embedded database and the generated secret key."""

import contextlib
import os
import secrets
import tempfile
from functools import cache
from pathlib import Path


@cache
def secret_key(data_dir: Path) -> str:
    """The key kept in `data_dir`, which is made on first use."""
    path = data_dir / "secret-key"
    if not path.exists():
        data_dir.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, and of two processes the first one wins.
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
