from django.urls import path

from campaigns.delving import views

SITE, VOW = "sites/<id:track_id>/", "tracks/<id:track_id>/threat/"
RARITY = "characters/<id:character_id>/assets/<id:asset_id>/rarity/"

app_name = "delving"
urlpatterns = [
    path("characters/<id:character_id>/sites/", views.discover, name="discover"),
    path("sites/", views.discover, name="discover-for-crew"),
    path(f"{SITE}return/", views.return_to, name="return"),
    path(f"{SITE}roll/", views.roll, name="roll"),
    path(f"{SITE}card/", views.change_card, name="change-card"),
    path(f"{SITE}denizens/", views.name_denizens, name="name-denizens"),
    path(f"{SITE}fight/", views.fight, name="fight"),
    path(VOW, views.write_threat, name="write-threat"),
    path(f"{VOW}end/", views.end_threat, name="end-threat"),
    path(f"{VOW}menace/", views.mark_menace, name="mark-menace"),
    path(RARITY, views.buy_rarity, name="buy-rarity"),
    path(f"{RARITY}give-up/", views.give_up_rarity, name="give-up-rarity"),
]
