from django.contrib import admin
from django.urls import include, path, re_path, register_converter
from django.views.generic import RedirectView

from bergen_api import health, metrics, root
from bergen_core.api.converters import IdConverter

register_converter(IdConverter, "id")

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("players.api.urls")),
    path("api/v1/", root.RootView.as_view()),
    path("healthz/", health.HealthView.as_view()),
    path("readyz/", health.ReadyView.as_view()),
    path("metrics/", metrics.MetricsView.as_view()),
    path("", include("bergen_api.openapi.urls")),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
    re_path(r"^api/", root.NoSuchRouteView.as_view()),
]

handler400 = "bergen_core.api.errors.bad_request"
handler404 = "bergen_core.api.errors.not_found"
handler500 = "bergen_core.api.errors.server_error"
