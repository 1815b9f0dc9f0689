from django.urls import include, path

from campaigns.views import flags, joining, live, members

of_a_campaign = [
    path("changes/", live.poll, name="poll"),
    path("undo/", live.undo, name="undo"),
    path("flags/", flags.set_flag, name="set-flag"),
    path("flags/<id:flag_id>/remove/", flags.remove_flag, name="remove-flag"),
    path("invitations/", members.invite, name="invite"),
    path("invitations/<id:invitation_id>/revoke/", members.revoke, name="revoke"),
    path("members/<id:member_id>/role/", members.set_role, name="set-role"),
    path("members/<id:member_id>/remove/", members.remove, name="remove-member"),
    path("members/<id:member_id>/hand-over/", members.hand_over, name="hand-over"),
    path("leave/", members.leave, name="leave"),
    path("archive/", members.archive, name="archive"),
    path("delete/", members.delete, name="delete"),
]

app_name = "campaigns"
urlpatterns = [
    path("campaigns/<id:campaign_id>/", include(of_a_campaign)),
    path("join/<slug:code>/", joining.join, name="join"),
]
