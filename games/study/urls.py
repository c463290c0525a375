from django.urls import path

from games.study.api import hints, positions, puzzles, reviews

urlpatterns = [
    path("matches/<id:match_id>/hint/", hints.HintView.as_view()),
    path("matches/<id:match_id>/review/", reviews.ReviewView.as_view()),
    path("matches/<id:match_id>/positions/<int:seq>/", positions.PositionView.as_view()),
    path("matches/<id:match_id>/positions/<int:seq>/answer/", puzzles.PositionAnswerView.as_view()),
    path("puzzles/tally/", puzzles.TallyView.as_view()),
    path("puzzles/<id:puzzle_id>/skip/", puzzles.SkipView.as_view()),
    path("puzzles/next/", puzzles.NextPuzzleView.as_view()),
    path("puzzles/<id:puzzle_id>/answer/", puzzles.AnswerView.as_view()),
]
