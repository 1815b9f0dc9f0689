from django.urls import include, path

from forge.library import admin

CAMPAIGN = "campaigns/<id:campaign_id>/"

urlpatterns = [
    path("", include("forge.hosting.urls")),
    path("", include("forge.library.urls")),
    path("accounts/", include("forge.accounts.urls")),
    path("admin/", admin.site.urls),
    path("", include("campaigns.urls")),
    path("", include("campaigns.play.urls")),
    path("", include("campaigns.transfer.urls")),
    path(CAMPAIGN, include("campaigns.pictures.urls")),
    path(CAMPAIGN, include("campaigns.tracks.urls")),
    path(CAMPAIGN, include("campaigns.ledger.urls")),
    path(CAMPAIGN, include("campaigns.characters.urls")),
    path(CAMPAIGN, include("campaigns.moves.urls")),
    path(CAMPAIGN, include("campaigns.world.urls")),
    path(CAMPAIGN, include("campaigns.delving.urls")),
    path(CAMPAIGN, include("campaigns.journal.urls")),
    path("", include("campaigns.journal.public_urls")),
    path(CAMPAIGN, include("campaigns.play.oracles.urls")),
    path(CAMPAIGN, include("campaigns.play.notebook.urls")),
    path(CAMPAIGN, include("campaigns.play.launch.urls")),
    path(CAMPAIGN, include("campaigns.play.palette.urls")),
]
