from django.urls import path

from players.api import views

urlpatterns = [
    path("players/", views.PlayersView.as_view()),
    path("players/<username>/", views.PlayerView.as_view()),
    path("guests/", views.GuestsView.as_view()),
    path("tokens/", views.TokensView.as_view()),
    path("tokens/current/", views.TokenView.as_view()),
    path("tokens/<id:token_id>/", views.TokenView.as_view()),
    path("me/blocks/", views.BlocksView.as_view()),
    path("me/blocks/<username>/", views.BlockView.as_view()),
]
