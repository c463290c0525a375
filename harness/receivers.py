"""Listeners on loopback that stand where an app's server, or a push service, would."""

import json
import socket
import threading
import time
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from harness.callers import ok
from harness.processes import free_port

LOOPBACK = {"BERGEN_WEBHOOK_NETWORKS": "127.0.0.1/32"}


class Delivery(NamedTuple):
    path: str
    headers: Message
    body: bytes
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """Keeps each request, and answers with `status` and `answer_headers`. `tls` is a context."""

    def __init__(self, status=204, tls=None):
        self.status, self.answer_headers, self.tls = status, {}, tls
        self.port = free_port()
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}/"
        self.deliveries = []
        self.connections = 0

    def __enter__(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.receiver = self
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def types(self):
        return [delivery.json["type"] for delivery in self.deliveries]


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def get_request(self):
        connection, address = super().get_request()
        self.receiver.connections += 1
        if tls := self.receiver.tls:
            connection = tls.wrap_socket(connection, server_side=True)
        return connection, address


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, length = self.server.receiver, int(self.headers["Content-Length"])
        status, body = receiver.status, self.rfile.read(length)
        # A sender that is killed may leave half a request.
        if len(body) == length:
            receiver.deliveries.append(Delivery(self.path, self.headers, body, time.monotonic()))
        self.send_response(status)
        for name, value in receiver.answer_headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class SilentReceiver:
    """Takes every connection, and never says a word."""

    def __enter__(self):
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self._listener.setblocking(False)
        self._taken = []
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        return self

    def __exit__(self, *_):
        for one in (self._listener, *self._taken):
            one.close()

    @property
    def connections(self):
        while True:
            try:
                self._taken.append(self._listener.accept()[0])
            except BlockingIOError:
                return len(self._taken)


def subscribe(caller, url, **fields):
    return ok(caller.post("me/subscriptions/", {"kind": "webhook", "url": url, **fields}), 201)
