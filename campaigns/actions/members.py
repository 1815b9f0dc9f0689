"""Who is at the table."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Entry, Invitation, Member
from campaigns.write_path.act import Act
from forge.rules.refusal import Refusal

MOST_MEMBERS = 50


def invite(act: Act, *, role: str, days: int) -> Invitation:
    expires = timezone.now() + timedelta(days=days)
    # The entry's record of the row holds the link's secret.
    act.entry.audience = Entry.Audience.WRITER
    act.log_as(Entry.Kind.FOLLOW_UP, _("Made an invitation link"))
    return act.create(Invitation(campaign=act.campaign, role=role, expires=expires))


def revoke(act: Act, invitation: Invitation) -> None:
    act.entry.audience = Entry.Audience.WRITER
    act.log_as(Entry.Kind.FOLLOW_UP, _("Revoked an invitation link"))
    # A link that has leaked must not come back to life by a stray undo.
    act.forbid_undo()
    act.delete(invitation)


def join(act: Act, code: str) -> None:
    if act.campaign.members.filter(user=act.user).exists():
        return
    invitation = act.campaign.invitations.open().filter(code=code).first()
    if invitation is None:
        raise Refusal(_("This invitation has expired, or was revoked."))
    if act.campaign.members.count() >= MOST_MEMBERS:
        raise Refusal(_("A campaign holds %d members at most.") % MOST_MEMBERS)
    member = act.create(Member(campaign=act.campaign, user=act.user, role=invitation.role))
    act.forbid_undo()
    act.tell(_("Joined as a %s.") % member.get_role_display().lower())


def leave(act: Act) -> None:
    """Their characters stay in the story, for the owner to hand over or retire."""
    if act.member.is_owner:
        raise Refusal(_("Hand the campaign over to someone else before you leave it."))
    act.delete(act.member)
    act.forbid_undo()
    act.tell(_("Left the campaign."))


def remove_member(act: Act, member: Member) -> None:
    _require_not_owner(member)
    act.tell(_("Removed %s from the campaign.") % member)
    act.delete(member)
    _end_invitations(act, sparing=[])
    act.forbid_undo()


def set_role(act: Act, member: Member, role: str) -> None:
    _require_not_owner(member)
    if role != member.role:
        is_demotion = role == Member.Role.SPECTATOR or member.role == Member.Role.GUIDE
        act.change(member, role=role)
        act.forbid_undo()
        words = {"member": member, "role": member.get_role_display().lower()}
        act.tell(_("%(member)s is now a %(role)s.") % words)
        if is_demotion and _end_invitations(act, sparing=[role, Member.Role.SPECTATOR]):
            act.tell(_("Invitation links that offered more no longer work."))


def hand_over_campaign(act: Act, member: Member) -> None:
    if member.is_owner:
        raise Refusal(_("You own this campaign already."))
    act.change(act.member, role=Member.Role.PLAYER)
    act.change(member, role=Member.Role.OWNER)
    act.forbid_undo()
    act.tell(_("Handed the campaign over to %s.") % member)


def _end_invitations(act: Act, *, sparing: list[str]) -> bool:
    """Whoever has lost a role may still hold a link, and could walk straight back in by it."""
    # Not just the open ones: an archived campaign's would open again when it is brought back.
    ended = act.campaign.invitations.filter(expires__gt=timezone.now()).exclude(role__in=sparing)
    for invitation in ended:
        act.change(invitation, expires=timezone.now())
    return bool(ended)


def _require_not_owner(member: Member) -> None:
    if member.is_owner:
        raise Refusal(_("A campaign needs its owner. Hand it over first."))
