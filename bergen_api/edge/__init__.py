"""The ASGI edge. Django answers every request; this only reads bodies, holds and sends."""
