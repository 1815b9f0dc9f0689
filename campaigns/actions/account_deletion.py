"""What becomes of a user's campaigns when they delete their account."""

from typing import Any

from django.apps import apps
from django.utils.translation import gettext as _

from campaigns.actions.erasing import erase_unfinished
from campaigns.actions.founding import delete_campaign
from campaigns.actions.long_writes import ROWS_AT_A_TIME, LongWrite
from campaigns.actions.members import hand_over_campaign, leave
from campaigns.models import Entry, Member
from campaigns.write_path.act import Act, perform
from forge.accounts.models import User

FIRST_TO_BECOME_OWNER = (Member.Role.PLAYER, Member.Role.GUIDE, Member.Role.SPECTATOR)


def consequences(user: User, **__: Any) -> list[str]:
    lines = []
    for member in user.memberships.select_related("campaign"):
        heir = _next_owner(member)
        if not member.is_owner:
            line = _("You leave “%(campaign)s”. Your characters and what you shared stay in it.")
        elif heir:
            line = _("“%(campaign)s” passes to %(heir)s, with your characters and what you shared.")
        else:
            line = _("“%(campaign)s” is deleted, since nobody else is in it.")
        lines.append(line % {"campaign": member.campaign, "heir": heir})
    return [*lines, _("Your private notes are erased.")]


def leave_every_campaign(user: User, **__: Any) -> None:
    # In one order, so that two allies who go at once can't each hold the other's next lock.
    for campaign_id in sorted(user.memberships.values_list("campaign", flat=True)):
        perform(campaign_id, user, _leave_or_delete)


def erase_traces(user: User, **__: Any) -> None:
    """The long part, which nobody can see: only its writer could read a private note."""
    erase_unfinished()
    work = LongWrite()
    # By name, because the notebook is built on this app.
    pages = apps.get_model("notebook.Page").objects.filter(user=user)
    with work.step():
        pages.filter(audience=Entry.Audience.WRITER).delete()
    while ids := list(user.entries.order_by().values_list("pk", flat=True)[:ROWS_AT_A_TIME]):
        entries = Entry.objects.filter(pk__in=ids)
        with work.step():
            # The rows stay, since other entries may point at them.
            private = entries.filter(audience=Entry.Audience.WRITER)
            private.update(text="", headline="", changes=[], answer={}, deleted=True)
            entries.update(user=None)


def _leave_or_delete(act: Act) -> None:
    if act.member.is_owner:
        heir = _next_owner(act.member)
        if heir is None:
            return delete_campaign(act)
        hand_over_campaign(act, heir)
    return leave(act)


def _next_owner(member: Member) -> Member | None:
    """Of those whose role comes first, whoever joined first."""
    allies = [ally for ally in member.campaign.roster if not ally.is_owner]
    return min(allies, key=lambda ally: FIRST_TO_BECOME_OWNER.index(ally.role), default=None)
