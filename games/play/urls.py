from django.urls import path

from games.play.views import moving, watching

urlpatterns = [
    path("matches/<id:match_id>/moves/", moving.MovesView.as_view()),
    path("matches/<id:match_id>/events/", watching.EventsView.as_view()),
    path("matches/<id:match_id>/stream/", watching.StreamView.as_view()),
    path("matches/<id:match_id>/resign/", moving.ResignView.as_view()),
]
