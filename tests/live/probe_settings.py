"""An operator's settings, with the routes of `probes` added."""

from tests.live.operators_settings import *  # noqa: F403

ROOT_URLCONF = "tests.live.probes"
