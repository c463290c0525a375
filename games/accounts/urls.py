from django.urls import path

from games.accounts import views

urlpatterns = [path("me/", views.MeView.as_view()), path("apps/", views.AppsView.as_view())]
