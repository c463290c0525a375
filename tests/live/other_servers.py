"""A `Service` whose command is not `bergen serve`. Each is migrated, and not yet started."""

import sys
from urllib.parse import urlsplit

from tests.support.processes import ROOT, SERVICE_BIN, Service


def plain_uvicorn_in(folder, **env):
    service = _migrated(folder, **env)
    port = str(urlsplit(service.url).port)
    uvicorn = str(SERVICE_BIN / "uvicorn")
    service.command = [uvicorn, "bergen_api.asgi:application", "--port", port]
    return service


def runserver_in(folder):
    service = _migrated(folder)
    address = urlsplit(service.url).netloc
    service.command = [sys.executable, str(ROOT / "manage.py"), "runserver", "--noreload", address]
    return service


def _migrated(folder, **env):
    service = Service(folder, **env)
    service.output_of("migrate")
    return service
