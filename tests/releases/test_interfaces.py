"""Nothing that a program could use in a release has gone, and nothing more is asked of it."""

import pytest

from tests.releases.corrections import unexplained
from tests.releases.frozen import RELEASES
from tests.releases.interfaces import broken_promises, http_interface, python_interface
from tests.support.callers import Caller

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.version)


def test_the_schema_keeps_every_route_field_word_and_name(release, service):
    old = http_interface(release.read_json("schema.json"))
    new = http_interface(Caller.at(service.url).read("schema/"))
    broken = unexplained(broken_promises(old, new))
    assert not broken, "\n".join(broken)


def test_python_keeps_every_name_argument_command_flag_task_and_queue(release, tmp_path):
    old = release.read_json("python.json")
    broken = unexplained(broken_promises(old, python_interface(tmp_path)))
    assert not broken, "\n".join(broken)
