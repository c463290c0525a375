"""Answers are JSON, whatever the request's `Accept` says."""

import hashlib
from collections.abc import Iterable, Mapping
from typing import Any

import orjson
from django.http import HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from bergen_core.times import rfc3339

Json = dict[str, Any]


def to_json(data: object) -> bytes:
    return orjson.dumps(data, default=rfc3339, option=orjson.OPT_PASSTHROUGH_DATETIME)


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


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def rendered(data: Json, status: int) -> HttpResponse:
    """For the way of a move, where DRF's two-step `Response` costs a measurable share."""
    return HttpResponse(to_json(data), content_type=JsonRenderer.media_type, status=status)


def tagged(request: Request, data: Json) -> HttpResponse:
    """`data` with an ETag that covers all of it, or 304 if the caller already has that."""
    body = to_json(data)
    etag = f'"{hashlib.blake2s(body, digest_size=12).hexdigest()}"'
    headers = {"ETag": etag, "Cache-Control": "private, no-cache"}
    sent = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
    # A proxy that compresses marks the tag as weak.
    known = {tag.removeprefix("W/") for tag in sent}
    if etag in known or "*" in known:
        return HttpResponseNotModified(headers=headers)
    return HttpResponse(body, content_type=JsonRenderer.media_type, headers=headers)
