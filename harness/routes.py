import re

from django.urls import URLResolver, get_resolver


def routes(patterns=None, prefix="/"):
    """Each route of the API as `(method, path, handler)`, with its path as OpenAPI writes it."""
    for entry in patterns or get_resolver().url_patterns:
        path = prefix + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, path)
        elif path.startswith(("/api/", "/healthz", "/readyz")):
            view = entry.callback.view_class
            for method in view().allowed_methods:
                if method != "HEAD":
                    yield method, path, getattr(view, method.lower())
