"""The web table's routes."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import path, re_path
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe
from django.views.i18n import JavaScriptCatalog

from bergen_api.pages.assets import assets

View = Callable[..., HttpResponseBase]

_YEAR_SECONDS = 365 * 24 * 3600
_FELT = "#1b5a45"
_catalogue = JavaScriptCatalog.as_view(packages=["bergen_api"])


def _checked_on_each_use(view: View) -> View:
    return require_safe(gzip_page(conditional_page(cache_control(no_cache=True)(view))))


def _kept_for_good(view: View) -> View:
    """A page from before an upgrade gets a 404, and loads itself again."""

    @require_safe
    @gzip_page
    @cache_control(public=True, max_age=_YEAR_SECONDS, immutable=True)
    @wraps(view)
    def of_this_version(request: HttpRequest, version: str, **parts: str) -> HttpResponseBase:
        if version != assets().version:
            raise Http404
        return view(request, **parts)

    return of_this_version


@_checked_on_each_use
def table(request: HttpRequest) -> HttpResponse:
    return render(request, "web/index.html")


@_kept_for_good
def asset(request: HttpRequest, name: str) -> HttpResponse:
    if name not in assets().files:
        raise Http404
    kind = "css" if name.endswith(".css") else "javascript"
    return HttpResponse(assets().files[name], f"text/{kind}; charset=utf-8")


@_kept_for_good
def words(request: HttpRequest, language: str) -> HttpResponseBase:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return _catalogue(request)


@_checked_on_each_use
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        ("192", "192x192", "any"),
        ("512", "512x512", "any"),
        ("maskable", "512x512", "maskable"),
    ]
    return JsonResponse(
        {
            "name": settings.SITE_NAME,
            "short_name": settings.SITE_NAME,
            "description": _("Play Bergen, the dominoes game, against people or the computer."),
            "start_url": "./",
            "display": "standalone",
            "background_color": _FELT,
            "theme_color": _FELT,
            "categories": ["games"],
            "icons": [
                {"src": f"icons/{name}.png", "sizes": size, "type": "image/png", "purpose": purpose}
                for name, size, purpose in icons
            ],
        }
    )


urlpatterns = [
    re_path(r"^(?:index\.html)?$", table),
    path("manifest.json", manifest),
    path("assets/<version>/words/<language>.js", words),
    path("assets/<version>/<path:name>", asset),
    # For the service worker, whose own address cannot change.
    path("words.js", _checked_on_each_use(_catalogue)),
]
