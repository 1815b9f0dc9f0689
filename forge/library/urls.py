from django.urls import path

from . import views

app_name = "library"
urlpatterns = [path("about/", views.about, name="about")]
