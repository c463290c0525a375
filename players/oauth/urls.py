from django.urls import path

from players.oauth.views import apps

urlpatterns = [
    path("apps/<id:client_id>/", apps.AppView.as_view()),
]
