from django.urls import path

from campaigns.play.launch import views
from campaigns.play.launch.screen import LaunchScreen

app_name = "launch"
urlpatterns = [
    path("launch/", LaunchScreen.as_view(), name="start"),
    path("launch/surprise/", views.surprise, name="surprise"),
    path("launch/character/", views.character, name="character"),
    path("launch/sector/", views.sector, name="sector"),
    path("launch/connection/", views.connection, name="connection"),
    path("launch/vow/", views.vow, name="vow"),
]
