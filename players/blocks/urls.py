from django.urls import path

from players.blocks import views

urlpatterns = [
    path("me/blocks/", views.BlocksView.as_view()),
    path("me/blocks/<str:username>/", views.BlockView.as_view()),
]
