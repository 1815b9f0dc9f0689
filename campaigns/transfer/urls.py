from django.urls import path

from campaigns.transfer import views
from campaigns.transfer.vault_upload import views as vault_views

app_name = "transfer"
urlpatterns = [
    path("import/", views.import_campaign, name="import"),
    path("import/<id:upload_id>/", vault_views.vault, name="vault"),
    path("import/<id:upload_id>/discard/", vault_views.discard, name="discard-vault"),
    path("campaigns/<id:campaign_id>/export/", views.export_campaign, name="export"),
]
