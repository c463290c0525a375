from django.urls import path, re_path

from bergen_api.docs import views

urlpatterns = [
    path("api/v1/", views.RootView.as_view()),
    path("api/v1/schema/", views.SchemaView.as_view()),
    re_path(r"^docs/?$", views.DocsPage.as_view()),
    re_path(r"^docs/errors/?$", views.ErrorsPage.as_view()),
    re_path(r"^api/", views.NoSuchRouteView.as_view()),
]
