"""HTTP as bytes, for what a client library would tidy up or refuse."""

import socket
from typing import NamedTuple
from urllib.parse import urlsplit


class RawAnswer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def connect(service):
    address = urlsplit(service.url)
    return socket.create_connection((address.hostname, address.port), timeout=60)


def begin(service, line, *headers, token=None, body=b"", version="1.1"):
    """A connection on which the request has been sent, and which closes after its answer."""
    lines = [f"{line} HTTP/{version}", "Host: localhost", "Connection: close", *headers]
    if token:
        lines.append(f"Authorization: Bearer {token}")
    connection = connect(service)
    connection.sendall("\r\n".join([*lines, "", ""]).encode() + body)
    return connection


def finish(connection):
    with connection, connection.makefile("rb") as incoming:
        head, _, body = incoming.read().partition(b"\r\n\r\n")
    status_line, *lines = head.decode().split("\r\n")
    headers = [(name.lower(), value) for name, value in (line.split(": ", 1) for line in lines)]
    return RawAnswer(int(status_line.split()[1]), headers, body)


def exchange(*request, **options):
    return finish(begin(*request, **options))
