"""Reading Server-Sent Events, and keeping calls waiting in the background."""

import json
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager


@contextmanager
def stream(caller, match, headers=None, **params):
    """The match's events, as they arrive."""
    path, headers = f"matches/{match['id']}/stream/", caller.headers | (headers or {})
    with caller.http.stream("GET", path, headers=headers, params=params) as response:
        assert response.status_code == 200
        assert response.headers["Content-Type"] == "text/event-stream"
        yield _events(response.iter_lines())


def _events(lines):
    for line in lines:
        if line.startswith("id: "):
            event = json.loads(next(lines).removeprefix("data: "))
            assert line == f"id: {event['seq']}"
            yield event


def in_background(call, *arguments, **options):
    future = Future()

    def run():
        try:
            future.set_result(call(*arguments, **options))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def at_once(calls):
    """Each call's result, when all of them start at the same instant."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))
