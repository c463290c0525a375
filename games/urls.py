from django.urls import include, path

from games.history.api.records import DeletableMatchView

# Patterns are tried in order, so the busiest come first.
urlpatterns = [
    path("matches/<id:match_id>/", DeletableMatchView.as_view()),
    path("", include("games.play.urls")),
    path("", include("games.lobby.urls")),
    path("", include("games.history.urls")),
    path("", include("games.study.urls")),
    path("", include("games.tournaments.urls")),
    path("", include("games.remarks.api")),
    path("", include("games.clubs.api")),
    path("", include("games.sharing.api")),
    path("", include("games.accounts.api")),
    path("", include("games.reports.api")),
]
