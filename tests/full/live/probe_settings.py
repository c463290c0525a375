"""An operator's settings, with the routes of `probes` added."""

from tests.full.live.operators_settings import *  # noqa: F403

ROOT_URLCONF = "tests.full.live.probes"
