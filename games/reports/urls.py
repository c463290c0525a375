from django.urls import path

from games.reports import views

urlpatterns = [path("reports/", views.ReportsView.as_view())]
