"""A `Service` whose command is not `bergen serve`. It is not yet started."""

import sys
from urllib.parse import urlsplit

from harness.processes import ROOT, SERVICE_BIN, Service


def plain_uvicorn_in(folder, **env):
    service = Service(folder, **env)
    port = str(urlsplit(service.url).port)
    uvicorn = str(SERVICE_BIN / "uvicorn")
    # As the docs advise, since a checkout that was upgraded from 1.0.0 still has httptools.
    service.command = [uvicorn, "bergen_api.asgi:application", "--port", port, "--http", "h11"]
    return service


def runserver_in(folder):
    service = Service(folder)
    address = urlsplit(service.url).netloc
    service.command = [sys.executable, str(ROOT / "manage.py"), "runserver", "--noreload", address]
    return service
