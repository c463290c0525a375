"""The wheel, run from a folder that has nothing of the checkout."""

import re
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from harness.callers import Caller, play_out
from harness.processes import ROOT, Service, clean_env


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `bergen` command of the unpacked wheel, and its environment."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(folder / "site")
    # -S skips the link to the checkout, while the dependencies stay in reach.
    command = [sys.executable, "-S", "-c", "from bergen_api.cli import main; main()"]
    path = f"{folder / 'site'}:{sysconfig.get_path('purelib')}"
    return command, clean_env(PYTHONPATH=path, BERGEN_RATE_LIMITS="off")


def test_it_serves_the_pages_and_the_expert_and_keeps_its_data_at_home(installed, tmp_path):
    command, env = installed
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    elsewhere.mkdir()
    service = Service(tmp_path)
    service.command[:1] = command
    service.options = {"cwd": elsewhere, "env": env | {"HOME": str(home), "XDG_DATA_HOME": ""}}
    with service:
        person = Caller.at(service.url).guest()
        for page in (
            "/",
            "/service-worker.js",
            "/docs/",
            "/docs/errors",
            "/static/admin/css/base.css",
        ):
            assert person.get(service.url + page).status_code == 200, page
        lobby = person.get(f"{service.url}/", {"Accept-Language": "nb"}).text
        assert '<html lang="nb">' in lobby
        (client,) = re.findall(r"/assets/\w+/client/client.js", lobby)
        assert "class Client" in person.get(service.url + client).text
        expert = [{"kind": "cpu", "level": "expert"}]
        match = play_out(person.create(opponents=expert, rules={"target": 5}), [person, None])
        assert match["result"]["reason"] == "target"
        assert '"level":"error"' not in service.log

    assert list(home.rglob("bergen.sqlite3"))
    assert not list(elsewhere.iterdir())


def test_the_help_leads_with_this_products_commands_and_writes_nothing(installed, tmp_path):
    command, env = installed
    env = env | {"BERGEN_DATA_DIR": str(tmp_path / "data")}
    shown = subprocess.check_output([*command, "--help"], cwd=tmp_path, env=env, text=True)
    listed = [line.split()[0] for line in shown.splitlines() if line.startswith("  ")]
    assert listed[:3] == ["serve", "arena", "verify"]
    assert not list(tmp_path.iterdir())
