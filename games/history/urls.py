from django.urls import path

from games.history.api import insights, records, replays, standings

urlpatterns = [
    path("matches/<id:match_id>/replay/", replays.ReplayView.as_view()),
    path("matches/<id:match_id>/record/", records.RecordView.as_view()),
    path("records/", records.RecordsView.as_view()),
    path("players/<str:username>/records/", records.ExportView.as_view()),
    path("players/<str:username>/stats/", standings.StatsView.as_view()),
    path("players/<str:username>/ratings/", standings.RatingsView.as_view()),
    path("players/<str:username>/opponents/", insights.OpponentsView.as_view()),
    path("players/<str:username>/insights/", insights.InsightsView.as_view()),
    path("stats/", insights.SiteStatsView.as_view()),
    path("leaderboards/<pool>/", standings.LeaderboardView.as_view()),
]
