from django.urls import include, path

urlpatterns = [
    path("", include("forge.hosting.urls")),
    path("", include("forge.library.urls")),
    path("accounts/", include("forge.accounts.urls")),
]
