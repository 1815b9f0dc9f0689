from django.urls import path

from campaigns.play.palette import views

app_name = "palette"
urlpatterns = [path("find/", views.find, name="find")]
