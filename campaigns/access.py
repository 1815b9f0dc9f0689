"""Who may see and change a campaign. To an outsider it does not exist."""

from django.http import Http404, HttpRequest
from django.utils.translation import gettext as _

from campaigns.models import Member
from forge.accounts.models import User
from forge.rules.refusal import Refusal


class Forbidden(Refusal):
    """The member can see this, but it is not theirs to change."""


def signed_in(request: HttpRequest) -> User:
    assert isinstance(request.user, User), "LoginRequiredMiddleware lets no visitor this far"
    return request.user


def member_or_404(request: HttpRequest, campaign_id: int) -> Member:
    """One query brings the campaign and its whole roster, which is all that an idle poll needs."""
    roster = list(Member.objects.filter(campaign=campaign_id).select_related("campaign", "user"))
    for member in roster:
        if member.user_id == request.user.pk:
            member.campaign.roster = roster
            return member
    raise Http404


def any_member(member: Member) -> None:
    """For the little that even a spectator, or a member of an archived campaign, may do."""


def taking_part(member: Member) -> None:
    if member.campaign.archived:
        raise Forbidden(_("This campaign is archived. Its owner can bring it back."))
    if not member.takes_part:
        raise Forbidden(_("Spectators can read the campaign, but not change it."))


def playing(member: Member) -> None:
    taking_part(member)
    if not member.plays:
        raise Forbidden(_("A guide has no character."))


def owning(member: Member) -> None:
    if not member.is_owner:
        raise Forbidden(_("Only the campaign’s owner can do that."))
