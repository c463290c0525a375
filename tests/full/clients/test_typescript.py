"""openapi-typescript, with its defaults, makes a client that passes `tsc --strict` and can play."""

import json
import secrets
import shutil
import subprocess
from pathlib import Path

from harness.processes import ROOT
from tests.full.needs import need

TOOLS = ROOT / "node_modules" / ".bin"
PLAY = """
const { play } = await import("./play.js");
console.log(JSON.stringify(await play(...process.argv.slice(1))));
"""


def test_a_whole_match_through_a_generated_client(service, tmp_path):
    need(TOOLS.exists(), "`npm ci` has not been run")
    shutil.copy(Path(__file__).with_name("play.ts"), tmp_path)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "node_modules").symlink_to(TOOLS.parent)

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=180)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run(TOOLS / "openapi-typescript", f"{service.url}/api/v1/schema/", "-o", "schema.d.ts")
    run(TOOLS / "tsc", "--strict", "--module", "nodenext", "--skipDefaultLibCheck", "play.ts")
    name = f"ts{secrets.token_hex(4)}"
    seen = json.loads(run("node", "--input-type=module", "--eval", PLAY, service.url, name))
    assert seen["reason"] == "target"
    assert seen["scored"]
    assert sum(seen["scored"]) == seen["headerPoints"]
