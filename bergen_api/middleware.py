import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils import translation
from django.utils.cache import patch_vary_headers

from bergen_core.languages import language_asked_by

Handler = Callable[[HttpRequest], HttpResponse]

_API_PATHS = ("/api/", "/healthz", "/readyz", "/metrics")
# OAuth allows only ASCII in the descriptions of its errors.
_ALWAYS_ENGLISH = ("/admin", "/docs", "/api/v1/schema", "/oauth/token", "/oauth/revoke")
_INBOX = "/api/v1/me/inbox/"
# Django looks only for the word.
_REFUSES_GZIP = re.compile(r"gzip\s*;\s*q=0(\.0*)?\s*(,|$)")
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def optional_trailing_slash(get_response: Handler) -> Handler:
    """Django's own APPEND_SLASH redirects, which would lose a POST's body."""

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info.removesuffix("/") + "/"
        if path.startswith(_API_PATHS):
            request.path_info = path
        return get_response(request)

    return middleware


def callers_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        asked = (request.META.get(name, "") for name in ("HTTP_ACCEPT_LANGUAGE", "HTTP_COOKIE"))
        is_english = request.path_info.startswith(_ALWAYS_ENGLISH)
        language = "en" if is_english else language_asked_by(*asked)
        with translation.override(language):
            response = get_response(request)
        # A file's address says all there is to say of it.
        if "immutable" not in response.get("Cache-Control", ""):
            response["Content-Language"] = language
            patch_vary_headers(response, ["Accept-Language"])
        return response

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware


class CompressionMiddleware(GZipMiddleware):
    """Gzips the JSON that a GET gives: lists, replays and exports.

    Only a POST is answered with a secret, which compression could help an onlooker to guess.
    But for the inbox, what has an ETag is small and asked for often, and its tag stays strong.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_wanted = (
            request.method in ("GET", "HEAD")
            and response.get("Content-Type") in ("application/json", "application/x-ndjson")
            and (request.path_info == _INBOX or not response.has_header("ETag"))
            and not _REFUSES_GZIP.search(request.headers.get("Accept-Encoding", ""))
        )
        return super().process_response(request, response) if is_wanted else response
