from django.urls import URLPattern, URLResolver, include, path

from campaigns.characters.own_assets import views as own_assets
from campaigns.characters.views import assets, bonds, sheet, tracks

of_an_asset = [
    path("abilities/<id:position>/", assets.set_ability, name="set-ability"),
    path("abilities/<id:position>/buy/", assets.buy_ability, name="buy-ability"),
    path("step/", assets.step_control, name="step-control"),
    path("switch/", assets.switch_control, name="switch-control"),
    path("write/", assets.write, name="write-on-asset"),
    path("board/", assets.board, name="board"),
    path("share/", assets.share, name="share-asset"),
    path("discard/", assets.discard, name="discard-asset"),
]

of_a_character: list[URLPattern | URLResolver] = [
    path("edit/", sheet.edit, name="edit"),
    path("retire/", sheet.retire, name="retire"),
    path("hand-over/", sheet.hand_over, name="hand-over"),
    path("momentum/", sheet.step_momentum, name="step-momentum"),
    path("momentum/set/", sheet.set_momentum, name="set-momentum"),
    path("momentum/reset/", sheet.reset_momentum, name="reset-momentum"),
    path("meters/<slug:meter>/", sheet.step_meter, name="step-meter"),
    path("meters/<slug:meter>/set/", sheet.set_meter, name="set-meter"),
    path("impacts/", sheet.set_impact, name="set-impact"),
    path("position/", sheet.set_position, name="set-position"),
    path("reminders/", sheet.set_reminder, name="set-reminder"),
    path("bonds/", bonds.mark, name="mark-bond"),
    path("bonds/<id:bond_id>/rename/", bonds.rename, name="rename-bond"),
    path("bonds/<id:bond_id>/clear/", bonds.clear, name="clear-bond"),
    path("next-move/", sheet.step_next_move, name="step-next-move"),
    path("legacies/<slug:legacy>/", sheet.step_legacy, name="step-legacy"),
    path("special-tracks/", sheet.step_special_track, name="step-special-track"),
    path("experience/", sheet.step_experience, name="step-experience"),
    path("windfall/forfeit/", sheet.forfeit_windfall, name="forfeit-windfall"),
    path("assets/", assets.gain, name="gain-asset"),
    path("assets/borrow/", own_assets.borrow, name="borrow-vehicle"),
    path("assets/plain-ship/", own_assets.take_plain_ship, name="take-plain-ship"),
    path("assets/<id:asset_id>/", include(of_an_asset)),
    path("tracks/", tracks.begin, name="begin-track"),
    path("tracks/<id:track_id>/", tracks.set_stake, name="set-stake"),
]

of_a_track = [
    path("progress/", tracks.mark_progress, name="mark-progress"),
    path("ticks/", tracks.mark_ticks, name="mark-ticks"),
    path("edit/", tracks.edit, name="edit-track"),
    path("status/", tracks.set_status, name="set-track-status"),
    path("share/", tracks.share, name="share-track"),
]

app_name = "characters"
urlpatterns = [
    path("characters/<id:character_id>/", include(of_a_character)),
    path("own-assets/", own_assets.write, name="write-asset"),
    path("own-assets/<id:asset_id>/", own_assets.rewrite, name="rewrite-asset"),
    path("own-assets/<id:asset_id>/withdraw/", own_assets.withdraw, name="withdraw-asset"),
    path("tracks/", tracks.begin, name="begin-crew-track"),
    path("tracks/<id:track_id>/", include(of_a_track)),
]
