"""For any ASGI server: `uvicorn bergen_api.asgi:application`."""

import os

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bergen_api.settings")
django.setup()

from bergen_api.edge.app import Edge  # noqa: E402

# Without Redis, no other process could be given the CPU's turns.
application = Edge(with_workers=not settings.REDIS_URL)
