from django.urls import path

from games.lobby.views import inbox, menu, tables

urlpatterns = [
    path("me/inbox/", inbox.InboxView.as_view()),
    path("matches/", tables.MatchesView.as_view()),
    path("matches/quick/", tables.QuickMatchView.as_view()),
    path("matches/<id:match_id>/join/", tables.JoinView.as_view()),
    path("matches/<id:match_id>/leave/", tables.LeaveView.as_view()),
    path("matches/<id:match_id>/rematch/", tables.RematchView.as_view()),
    path("me/next-commitment/", menu.NextCommitmentView.as_view()),
    path("rules/", menu.RulesView.as_view()),
]
