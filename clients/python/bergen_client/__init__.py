"""A typed client for Bergen, the dominoes service."""

from bergen_client import rows, types
from bergen_client.answers import as_json
from bergen_client.client import Client
from bergen_client.errors import BergenError, Refused, Unreachable
from bergen_client.socket import Socket

__all__ = ["BergenError", "Client", "Refused", "Socket", "Unreachable", "as_json", "rows", "types"]
