import time
from concurrent.futures import ThreadPoolExecutor

from harness.callers import Caller, ok
from harness.tournaments import Event


def test_a_waiter_hears_of_an_entry_and_of_a_deletion(service):
    anyone = Caller.at(service.url)
    event, guest = Event(anyone.sign_up(), visibility="unlisted"), anyone.guest()
    changes = [
        (lambda: event.enter(guest), guest.username),
        (lambda: ok(guest.request("DELETE", "me/"), 204), None),
    ]
    for change, username in changes:
        known = {"If-None-Match": anyone.get(event.path).headers["ETag"]}
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(anyone.get, event.path, known, wait=60)
            time.sleep(0.3)
            assert not waiting.done()
            change()
            assert ok(waiting.result(30))["standings"][0]["username"] == username
