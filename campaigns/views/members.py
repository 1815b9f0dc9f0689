from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access import any_member, owning
from campaigns.actions import founding, members
from campaigns.actions.erasing import erase_unfinished
from campaigns.answering import Then, action_view
from campaigns.forms import Invalid, cleaned, switch_of
from campaigns.models import Member
from campaigns.write_path.act import Act

ROLES = [choice for choice in Member.Role.choices if choice[0] != Member.Role.OWNER]


class RoleForm(forms.Form):
    role = forms.ChoiceField(label=gettext_lazy("Role"), choices=ROLES)


class InvitationForm(RoleForm):
    days = forms.TypedChoiceField(
        label=gettext_lazy("Good for"),
        choices=[
            (1, gettext_lazy("a day")),
            (7, gettext_lazy("a week")),
            (30, gettext_lazy("a month")),
        ],
        coerce=int,
        initial=7,
    )


@action_view(allow=owning)
def invite(request: HttpRequest, act: Act) -> Then:
    members.invite(act, **cleaned(InvitationForm(request.POST)))
    return Then(look_at="invitations")


@action_view(allow=owning)
def revoke(request: HttpRequest, act: Act, invitation_id: int) -> Then:
    members.revoke(act, get_object_or_404(act.campaign.invitations, pk=invitation_id))
    return Then(notice=_("That link no longer works."))


@action_view(allow=owning)
def set_role(request: HttpRequest, act: Act, member_id: int) -> Then:
    member = get_object_or_404(act.campaign.members, pk=member_id)
    members.set_role(act, member, cleaned(RoleForm(request.POST))["role"])
    return Then(notice=act.entry.text)


@action_view(allow=owning)
def remove(request: HttpRequest, act: Act, member_id: int) -> Then:
    members.remove_member(act, get_object_or_404(act.campaign.members, pk=member_id))
    return Then(notice=f"{act.entry.text} {_('Earlier invitation links no longer work.')}")


@action_view(allow=owning)
def hand_over(request: HttpRequest, act: Act, member_id: int) -> Then:
    members.hand_over_campaign(act, get_object_or_404(act.campaign.members, pk=member_id))
    return Then(notice=act.entry.text)


@action_view(allow=any_member)
def leave(request: HttpRequest, act: Act) -> Then:
    members.leave(act)
    return Then(go_to=reverse("play:home"), notice=_("You have left “%s”.") % act.campaign)


@action_view(allow=owning)
def archive(request: HttpRequest, act: Act) -> Then:
    founding.set_archived(act, archived=switch_of(request.POST))
    return Then(notice=act.entry.text)


def delete(request: HttpRequest, campaign_id: int) -> HttpResponse:
    response = _delete(request, campaign_id)
    erase_unfinished()
    return response


@action_view(allow=owning)
def _delete(request: HttpRequest, act: Act) -> Then:
    if request.POST.get("confirm", "").strip() != act.campaign.name:
        raise Invalid(_("To delete the campaign, type its name exactly: %s") % act.campaign)
    founding.delete_campaign(act)
    return Then(go_to=reverse("play:home"), notice=_("Deleted “%s”.") % act.campaign)
