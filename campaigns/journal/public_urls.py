from django.urls import path

from campaigns.journal.views import chances, pictures, printing

app_name = "public"
urlpatterns = [
    path("odds/", chances.public_odds, name="odds"),
    path("read/<str:code>/", printing.published, name="session"),
    path("read/<str:code>/<picture:picture>", pictures.published, name="picture"),
]
