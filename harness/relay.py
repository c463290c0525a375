"""A network between a client and a service on loopback, which a test can break."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from harness.processes import free_port


class Relay:
    """`url` leads to the service. `requests` has the first line of each connection."""

    def __init__(self, service_url):
        self._target = ("127.0.0.1", urlsplit(service_url).port)
        self._listener = socket.create_server(("127.0.0.1", free_port()))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.requests = []
        self._ends = []
        self._losing = None

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self.cut()

    def cut(self):
        """Every open connection is lost."""
        ends, self._ends = self._ends, []
        _hang_up(*ends)

    def lose_answer(self, containing):
        """The next answer with these bytes in it is lost, with its connection."""
        self._losing = containing

    @property
    def has_lost_it(self):
        return self._losing is None

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                threading.Thread(target=self._carry, args=(near,), daemon=True).start()

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection(self._target) as far:
            self._ends += [near, far]
            threading.Thread(target=self._carry_answers, args=(far, near), daemon=True).start()
            data = near.recv(65536)
            self.requests.append(data.partition(b"\r\n")[0].decode())
            while data:
                far.sendall(data)
                data = near.recv(65536)
            _hang_up(far)

    def _carry_answers(self, far, near):
        with suppress(OSError):
            while data := far.recv(65536):
                if self._losing is not None and self._losing in data:
                    self._losing = None
                    break
                near.sendall(data)
        _hang_up(near, far)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
