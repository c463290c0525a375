"""The real settings, with a middleware and signal receivers such as an operator might add."""

from collections import Counter

from django.core.signals import request_finished, request_started
from django.dispatch import receiver

from bergen_api.settings import *  # noqa: F403

MIDDLEWARE = [*MIDDLEWARE, f"{__name__}.reporting"]  # noqa: F405
sent = Counter()


@receiver([request_started, request_finished])
def count(signal, **_):
    sent[signal] += 1


def reporting(get_response):
    def middleware(request):
        response = get_response(request)
        response["X-Requests-Started"] = sent[request_started]
        response["X-Requests-Finished"] = sent[request_finished]
        return response

    return middleware
