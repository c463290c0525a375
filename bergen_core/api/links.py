"""Absolute links, as the caller can follow them from the far side of a proxy."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.encoding import iri_to_uri


def link_to(request: HttpRequest, path: str | None = None) -> str:
    """To `path`, or by default to the request's own path and query."""
    # This also refuses a `Host` that is not allowed.
    host = request.get_host()
    site = settings.PUBLIC_URL or f"http://{host}"
    # Anyone may say so, since all that they can get by it is a safer link for themselves.
    is_said_secure = request.headers.get("X-Forwarded-Proto", "").lower().startswith("https")
    if settings.HTTPS or request.is_secure() or is_said_secure:
        site = site.replace("http://", "https://", 1)
    return iri_to_uri(site + (path or request.get_full_path()))
