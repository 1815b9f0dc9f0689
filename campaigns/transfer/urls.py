from django.urls import path

from campaigns.transfer import views

app_name = "transfer"
urlpatterns = [
    path("import/", views.import_campaign, name="import"),
    path("campaigns/<id:campaign_id>/export/", views.export_campaign, name="export"),
]
