from django.urls import path

from campaigns.journal import views

app_name = "journal"
urlpatterns = [
    path("log/", views.log, name="log"),
    path("log/write/", views.write, name="write"),
    path("characters/<id:character_id>/write/", views.write, name="write-as"),
]
