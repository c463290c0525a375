from django.urls import path

from players.mail import views

urlpatterns = [
    path("me/email/", views.EmailView.as_view()),
    path("email-confirmations/", views.ConfirmationsView.as_view()),
    path("password-resets/", views.ResetsView.as_view()),
    path("password-resets/confirm/", views.NewPasswordView.as_view()),
]
