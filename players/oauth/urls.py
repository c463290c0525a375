from django.urls import path

from players.oauth.views import apps, connections

urlpatterns = [
    path("apps/<id:client_id>/", apps.AppView.as_view()),
    path("me/connections/", connections.ConnectionsView.as_view()),
    path("me/connections/<id:client_id>/", connections.ConnectionView.as_view()),
]
