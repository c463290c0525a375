"""Requests and answers are JSON, whatever `Content-Type` and `Accept` say."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

to_json = msgspec.json.Encoder().encode


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: object,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else to_json(data)


class AlwaysJson(BaseContentNegotiation):
    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def tagged(request: Request, answer: msgspec.Struct) -> HttpResponse:
    """`answer` with an ETag that covers all of it, or 304 if the caller already has that."""
    return tagged_bytes(request, to_json(answer), JsonRenderer.media_type)


def tagged_bytes(request: HttpRequest, body: bytes, media_type: str) -> HttpResponse:
    headers = tag_headers(body)
    sent = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
    # Whatever compresses an answer marks its tag as weak.
    known = {tag.removeprefix("W/") for tag in sent}
    if headers["ETag"] in known or "*" in known:
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(body, content_type=media_type, headers=headers)


def tag_headers(body: bytes) -> dict[str, str]:
    etag = f'"{hashlib.blake2s(body, digest_size=12).hexdigest()}"'
    return {"ETag": etag, "Cache-Control": "private, no-cache"}
