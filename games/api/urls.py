from django.urls import path

from games.api import history, lobby, me, playing, rules, standings, watching

# Patterns are tried in order, so the busiest come first.
urlpatterns = [
    path("matches/<id:match_id>/moves/", playing.MovesView.as_view()),
    path("matches/<id:match_id>/", watching.MatchView.as_view()),
    path("matches/<id:match_id>/events/", watching.EventsView.as_view()),
    path("matches/<id:match_id>/stream/", watching.StreamView.as_view()),
    path("me/inbox/", me.InboxView.as_view()),
    path("matches/", lobby.MatchesView.as_view()),
    path("matches/quick/", lobby.QuickMatchView.as_view()),
    path("matches/<id:match_id>/join/", lobby.JoinView.as_view()),
    path("matches/<id:match_id>/leave/", lobby.LeaveView.as_view()),
    path("matches/<id:match_id>/rematch/", lobby.RematchView.as_view()),
    path("matches/<id:match_id>/resign/", playing.ResignView.as_view()),
    path("matches/<id:match_id>/hint/", playing.HintView.as_view()),
    path("matches/<id:match_id>/replay/", history.ReplayView.as_view()),
    path("matches/<id:match_id>/review/", history.ReviewView.as_view()),
    path("matches/<id:match_id>/record/", history.RecordView.as_view()),
    path("records/", history.ImportView.as_view()),
    path("players/<username>/records/", history.ExportView.as_view()),
    path("players/<username>/stats/", standings.StatsView.as_view()),
    path("players/<username>/ratings/", standings.RatingsView.as_view()),
    path("leaderboards/<pool>/", standings.LeaderboardView.as_view()),
    path("me/", me.MeView.as_view()),
    path("me/next-commitment/", me.NextCommitmentView.as_view()),
    path("rules/", rules.RulesView.as_view()),
]
