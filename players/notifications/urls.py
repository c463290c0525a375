from django.urls import path

from players.notifications import views

urlpatterns = [
    path("me/subscriptions/", views.SubscriptionsView.as_view()),
    path("me/subscriptions/<id:subscription_id>/", views.SubscriptionView.as_view()),
]
