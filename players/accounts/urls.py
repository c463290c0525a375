from django.urls import path

from players.accounts import views

urlpatterns = [
    path("players/", views.PlayersView.as_view()),
    path("players/<str:username>/", views.PlayerView.as_view()),
    path("me/export/", views.ExportView.as_view()),
    path("guests/", views.GuestsView.as_view()),
]
