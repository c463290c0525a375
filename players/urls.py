from django.urls import include, path

urlpatterns = [
    path("", include("players.accounts.api")),
    path("", include("players.tokens.api")),
    path("", include("players.news.api")),
    path("", include("players.blocks.api")),
    path("", include("players.following.api")),
    path("", include("players.oauth.api")),
    path("", include("players.mail.api")),
    path("", include("players.notifications.api")),
]
