"""The web table's modules and styles, read once, so that no page mixes two versions of them."""

import hashlib
import posixpath
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import django
from django.conf import settings

_PACKAGE = Path(__file__).parents[1]
# A wheel has the JavaScript package inside the web table, and a checkout has it beside this one.
_CLIENT_FOLDERS = (_PACKAGE / "web/client", _PACKAGE.parent / "clients/javascript/src")
# Sent as one file, in the order of the cascade.
_STYLES = (
    *("base", "shell", "controls", "board", "seats", "table", "turn", "outcome", "replay"),
    *("charts", "study", "lists", "pages", "people", "tournaments", "embed"),
)
_IMPORT = re.compile(r'^(?:import|export|\}).* from "(\..+)";$', re.MULTILINE)


class Assets(NamedTuple):
    # By path.
    files: dict[str, bytes]
    version: str

    def address_of(self, path: str) -> str:
        return f"/assets/{self.version}/{path}"

    def with_imports(self, modules: Iterable[str]) -> list[str]:
        """All that a browser would otherwise find, and ask for, one level at a time."""
        found = list(modules)
        for module in found:
            for relative in _IMPORT.findall(self.files[module].decode()):
                path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
                if path not in found:
                    found.append(path)
        return found


def assets() -> Assets:
    if settings.DEBUG:
        _read.cache_clear()
    return _read()


@cache
def _read() -> Assets:
    folders = {"js": _PACKAGE / "web/js", "client": next(filter(Path.is_dir, _CLIENT_FOLDERS))}
    files = {
        f"{name}/{module.relative_to(folder)}": module.read_bytes()
        for name, folder in folders.items()
        for module in sorted(folder.rglob("*.js"))
    }
    files["styles.css"] = b"".join(
        (_PACKAGE / f"web/css/{name}.css").read_bytes() for name in _STYLES
    )
    # Django makes a script of each catalogue.
    catalogues = [path.read_bytes() for path in sorted(_PACKAGE.glob("locale/*/*/djangojs.mo"))]
    version = hashlib.blake2s(repr((files, catalogues, django.VERSION)).encode(), digest_size=6)
    return Assets(files, version.hexdigest())
