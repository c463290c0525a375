import pytest

from harness.processes import ROOT
from tests.full.live.other_servers import plain_uvicorn_in


@pytest.fixture(scope="package")
def plain_uvicorn(tmp_path_factory):
    env = {"DJANGO_SETTINGS_MODULE": "tests.full.live.operators_settings", "PYTHONPATH": str(ROOT)}
    with plain_uvicorn_in(tmp_path_factory.mktemp("uvicorn"), **env) as running:
        yield running
