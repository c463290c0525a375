from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

_API_PATHS = ("/api/", "/healthz", "/readyz", "/metrics")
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


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware
