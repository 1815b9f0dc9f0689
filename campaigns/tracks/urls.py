from django.urls import path

from campaigns.tracks import views

app_name = "tracks"
urlpatterns = [
    path("clocks/", views.start_clock, name="start-clock"),
    path("clocks/<id:clock_id>/advance/", views.advance_clock, name="advance-clock"),
    path("clocks/<id:clock_id>/remove/", views.remove_clock, name="remove-clock"),
]
