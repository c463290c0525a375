from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from bergen_api import health, metrics

urlpatterns = [
    path("api/v1/", include("games.urls")),
    path("api/v1/", include("players.urls")),
    path("", include("players.oauth.flow")),
    path("", include("games.sharing.pages")),
    path("", include("bergen_api.pages.views")),
    path("healthz/", health.HealthView.as_view()),
    path("readyz/", health.ReadyView.as_view()),
    path("metrics/", metrics.MetricsView.as_view()),
    path("admin", RedirectView.as_view(url="/admin/")),
    path("admin/", admin.site.urls),
    path("", include("bergen_api.docs.api")),
]

handler400 = "bergen_core.api.errors.bad_request"
handler404 = "bergen_core.api.errors.not_found"
handler500 = "bergen_core.api.errors.server_error"
