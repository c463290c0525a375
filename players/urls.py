from django.urls import include, path

urlpatterns = [
    path("", include("players.accounts.urls")),
    path("", include("players.tokens.urls")),
    path("", include("players.blocks.urls")),
    path("", include("players.oauth.urls")),
    path("", include("players.mail.urls")),
    path("", include("players.notifications.urls")),
]
