from contextlib import suppress
from pathlib import Path
from typing import Any

from django.core.management.commands import dumpdata


class Command(dumpdata.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        # The umask covers only a new file, and not an old dump or one that the shell has opened.
        target = Path(options["output"] or "/dev/stdout")
        with suppress(PermissionError):
            if target.is_file():
                target.chmod(0o600)
        super().handle(*args, **options)
