from django.urls import path

from players.tokens import views

urlpatterns = [
    path("tokens/", views.TokensView.as_view()),
    path("tokens/current/", views.CurrentTokenView.as_view()),
    path("tokens/<id:token_id>/", views.TokenView.as_view()),
]
