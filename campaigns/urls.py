from django.urls import include, path

from campaigns.views import flags, live

of_a_campaign = [
    path("changes/", live.poll, name="poll"),
    path("undo/", live.undo, name="undo"),
    path("flags/", flags.set_flag, name="set-flag"),
    path("flags/<id:flag_id>/remove/", flags.remove_flag, name="remove-flag"),
]

app_name = "campaigns"
urlpatterns = [
    path("campaigns/<id:campaign_id>/", include(of_a_campaign)),
]
