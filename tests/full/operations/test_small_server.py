"""The files in deploy/, with Debian's Caddy. Only paths and ports are changed."""

import json
import re
import shlex
import shutil
import ssl
import subprocess
from contextlib import ExitStack

import httpx

from harness.callers import PASSWORD, Caller
from harness.processes import ROOT, SERVICE_BIN, Process, Service, clean_env, free_port
from harness.sockets import Line, play_out_on
from tests.full.needs import need

DEPLOY = ROOT / "deploy"
CADDY = shutil.which("caddy")
# Its own authority signs for localhost, and must not become one that the machine trusts.
ON_LOOPBACK = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


def with_local_paths(unit, folder):
    text = (DEPLOY / unit).read_text().replace("/opt/bergen/.venv/bin", str(SERVICE_BIN))
    return text.replace("/var/backups/bergen", str(folder))


def command_of(unit, folder):
    return shlex.split(re.search("ExecStart=(.*)", with_local_paths(unit, folder))[1])


class Caddy(Process):
    def __init__(self, folder, port, web_port):
        site = (DEPLOY / "Caddyfile").read_text().replace("bergen.example", f"localhost:{port}")
        (folder / "Caddyfile").write_text(ON_LOOPBACK + site.replace("8000", str(web_port)))
        env = clean_env(XDG_DATA_HOME=str(folder), XDG_CONFIG_HOME=str(folder))
        super().__init__([CADDY, "run"], folder / "caddy.log", cwd=folder, env=env)
        self.authority = folder / "caddy/pki/authorities/local/root.crt"

    def is_ready(self):
        return "certificate obtained successfully" in self.log


def test_systemd_accepts_the_units(tmp_path):
    need(shutil.which("systemd-analyze"), "systemd-analyze is not on PATH")
    units = [tmp_path / unit.name for unit in DEPLOY.glob("bergen*.*")]
    for unit in units:
        unit.write_text(with_local_paths(unit.name, tmp_path))
    done = subprocess.run(["systemd-analyze", "verify", *units], capture_output=True, text=True)
    assert (len(units), done.returncode, "bergen" in done.stderr) == (3, 0, False), done.stderr


def test_people_play_over_https_and_a_nights_backup_restores(tmp_path):
    need(CADDY, "caddy is not on PATH")
    port, web_port, backups = free_port(), free_port(), tmp_path / "backups"
    backups.mkdir()
    site = f"https://localhost:{port}"
    service = Service(tmp_path, BERGEN_PUBLIC_URL=site, BERGEN_RATE_LIMITS="on", PORT=str(web_port))
    service.command, service.url = (
        command_of("bergen.service", backups),
        f"http://127.0.0.1:{web_port}",
    )
    with ExitStack() as running:
        running.enter_context(service)
        caddy = running.enter_context(Caddy(tmp_path, port, web_port))
        trusting = ssl.create_default_context(cafile=caddy.authority)

        def caller_at(address):
            transport = httpx.HTTPTransport(verify=trusting, local_address=address)
            http = httpx.Client(base_url=f"{site}/api/v1/", transport=transport)
            return Caller(running.enter_context(http))

        here, there = caller_at("127.0.0.2"), caller_at("127.0.0.3")
        ada, bo = here.sign_up("Ada"), there.sign_up()
        lines = [running.enter_context(Line(one, ssl=trusting)).hello() for one in (ada, bo)]
        match = ada.invite(bo)
        nightly = subprocess.Popen(command_of("bergen-backup.service", backups), env=service.env)
        while nightly.poll() is None:
            assert play_out_on(lines, ada.invite(bo))["result"]["reason"] == "target"
        assert nightly.returncode == 0
        assert ada.read("matches/", limit=1)["next"].startswith(f"{site}/api/v1/")

        def guess(caller, number=0):
            body = {"username": "Ada", "password": "wrong"}
            return caller.post("tokens/", body, headers={"X-Forwarded-For": f"192.0.2.{number}"})

        # A window may end meanwhile, and then the count starts again.
        assert any(guess(here, number).status_code == 429 for number in range(21))
        assert there.post("tokens/", {"username": "Ada", "password": PASSWORD}).status_code == 201
    logged = [json.loads(line) for line in service.log.splitlines() if line.startswith("{")]
    callers = {(line["path"], line["player_id"]) for line in logged if "path" in line}
    for path in ("players/", "tokens/", "matches/", "socket/"):
        assert (f"/api/v1/{path}", ada.player["id"]) in callers
    assert not re.search(r"127\.0\.0\.[23]", service.log)

    (tmp_path / "restored").mkdir()
    shutil.copy(*backups.iterdir(), tmp_path / "restored/bergen.sqlite3")
    with Service(tmp_path, BERGEN_DATA_DIR=str(tmp_path / "restored")) as restored:
        assert "all agree with their logs" in restored.output_of("check-history")
        assert ada.through(Caller.at(restored.url)).see(match)["unrated_reason"] == "restored"
