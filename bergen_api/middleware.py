from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.response import SimpleTemplateResponse
from django.urls import resolve

Handler = Callable[[HttpRequest], HttpResponse]

_API_PATHS = ("/api/", "/healthz", "/readyz", "/metrics")
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


def api_shortcut(pages: Handler) -> Handler:
    """Call API views directly: they use no sessions, CSRF tokens or static files."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # The trailing slash is optional, and a redirect would lose a POST's body.
        path = request.path_info.removesuffix("/") + "/"
        if not path.startswith(_API_PATHS):
            return pages(request)
        request.path_info = path
        request.resolver_match = route = resolve(path)
        response: HttpResponse = route.func(request, **route.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware


def content_security_policy(pages: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = pages(request)
        response.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware
