from django.urls import include, path

from forge.urls import urlpatterns as site

urlpatterns = [*site, path("", include("campaigns.transfer.urls"))]
