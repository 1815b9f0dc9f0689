from django.urls import path

from campaigns.pictures import views

app_name = "pictures"
urlpatterns = [
    path("pictures/", views.listed, name="list"),
    path("pictures/upload/", views.upload, name="upload"),
    path("pictures/erase-unused/", views.erase_unused, name="erase-unused"),
    path("pictures/<picture:picture>", views.shown, name="picture"),
]
