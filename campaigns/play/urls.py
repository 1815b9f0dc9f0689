from django.urls import include, path

from campaigns.play.screens.crew import CrewScreen
from campaigns.play.screens.play import PlayScreen
from campaigns.play.screens.settings import SettingsScreen
from campaigns.play.views import characters, home, portraits, settings

of_a_campaign = [
    path("", CrewScreen.as_view(), name="campaign"),
    path("play/", home.play, name="play"),
    path("settings/", SettingsScreen.as_view(), name="settings"),
    path("settings/house-rules/", settings.house_rules, name="house-rules"),
    path("settings/game/", settings.convert, name="convert"),
    path("characters/new/", characters.new_character, name="new-character"),
    path("characters/<id:character_id>/", PlayScreen.as_view(), name="sheet"),
    path("characters/<id:character_id>/portrait/", portraits.of_character, name="portrait"),
    path(
        "characters/<id:character_id>/assets/<id:asset_id>/portrait/",
        portraits.of_asset,
        name="asset-portrait",
    ),
    path("world/entries/<id:subject_id>/portrait/", portraits.of_subject, name="subject-portrait"),
    path("world/sectors/<id:sector_id>/background/", portraits.background, name="background"),
]

app_name = "play"
urlpatterns = [
    path("", home.home, name="home"),
    path("quick-start/", home.quick_start, name="quick-start"),
    path("get-game/", home.get_game, name="get-game"),
    path("campaigns/<id:campaign_id>/", include(of_a_campaign)),
]
