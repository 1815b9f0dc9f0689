from django.urls import path

from campaigns.pictures import views

app_name = "pictures"
urlpatterns = [
    path("pictures/", views.listed, name="list"),
    path("pictures/<picture:picture>", views.shown, name="picture"),
]
