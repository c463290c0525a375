from django.urls import path

from games.tournaments import views

urlpatterns = [
    path("tournaments/", views.TournamentsView.as_view()),
    path("tournaments/<id:tournament_id>/", views.TournamentView.as_view()),
    path("tournaments/<id:tournament_id>/rounds/", views.RoundsView.as_view()),
    path("tournaments/<id:tournament_id>/join/", views.JoinView.as_view()),
    path("tournaments/<id:tournament_id>/leave/", views.LeaveView.as_view()),
    path("tournaments/<id:tournament_id>/start/", views.StartView.as_view()),
    path("tournaments/<id:tournament_id>/cancel/", views.CancelView.as_view()),
    path("tournaments/<id:tournament_id>/entrants/<id:entrant_id>/", views.EntrantView.as_view()),
]
