from django.urls import path

from games.study import views

urlpatterns = [
    path("matches/<id:match_id>/hint/", views.HintView.as_view()),
    path("matches/<id:match_id>/review/", views.ReviewView.as_view()),
]
