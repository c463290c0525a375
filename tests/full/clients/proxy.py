"""nginx, set up as docs/operations.md says. Only the names and addresses are changed."""

import os
import re
import shutil
import socket
import subprocess

from harness.processes import ROOT, Process

NGINX = shutil.which("nginx")
# Debian's build and conda-forge's would each write these under folders of their own.
_TEMPORARY_FOLDERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _documented(language):
    section = (ROOT / "docs/operations.md").read_text().split("## Behind a reverse proxy")[1]
    block = re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]
    return block.replace("bergen.example", "localhost")


def documented_settings(port):
    block = _documented("sh").replace("localhost", f"localhost:{port}")
    return dict(line.split("=", 1) for line in block.splitlines())


class Nginx(Process):
    """Serves HTTPS at `url`, with a new certificate that signs itself."""

    def __init__(self, folder, port, web_port):
        self.port, self.certificate = port, folder / "bergen.crt"
        self.url = f"https://localhost:{self.port}"
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Test"]
        request += ["-addext", "subjectAltName=DNS:localhost"]
        request += ["-keyout", folder / "bergen.key", "-out", self.certificate]
        subprocess.run(request, check=True, capture_output=True)

        server = (
            _documented("nginx")
            .replace("listen 443", f"listen 127.0.0.1:{self.port}")
            .replace("127.0.0.1:8000", f"127.0.0.1:{web_port}")
            .replace("/etc/ssl/", f"{folder}/")
        )
        paths = "".join(f"{name}_temp_path {folder}/{name};" for name in _TEMPORARY_FOLDERS)
        # Started by root, the workers would otherwise become a user who cannot enter the folder.
        user = "user root;" if os.geteuid() == 0 else ""
        (folder / "nginx.conf").write_text(
            f"{user} daemon off; pid {folder}/nginx.pid; events {{}}\n"
            f"http {{ access_log off; {paths}\n{server}}}"
        )
        command = [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]
        super().__init__(command, folder / "nginx.log")

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
