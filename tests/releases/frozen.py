"""What is kept of a release: a folder named for its version, of compressed files."""

import json
import lzma
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Release:
    version: str

    def path(self, name):
        return FOLDER / self.version / f"{name}.xz"

    def read(self, name):
        return lzma.decompress(self.path(name).read_bytes())

    def read_json(self, name):
        return json.loads(self.read(name))

    def write(self, name, content):
        self.path(name).parent.mkdir(exist_ok=True)
        self.path(name).write_bytes(lzma.compress(content, preset=9 | lzma.PRESET_EXTREME))

    def write_json(self, name, value):
        self.write(name, json.dumps(value, ensure_ascii=False).encode())


RELEASES = [Release(path.parent.name) for path in sorted(FOLDER.glob("*/answers.json.xz"))]
