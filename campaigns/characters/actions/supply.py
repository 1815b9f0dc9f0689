"""Going back to a shared supply."""

from django.utils.translation import gettext as _

from campaigns.characters.models import Character
from campaigns.models import Campaign
from campaigns.write_path.act import Act


def pool_supply(act: Act, holders: list[Campaign | Character]) -> None:
    """The crew starts from the least that any of them holds, so that meeting restores nothing."""
    if not holders:
        return
    supply = min(holder.supply for holder in holders)
    unprepared = any(holder.unprepared for holder in holders)
    act.change(act.campaign, supply=supply, unprepared=unprepared)
    if len({holder.supply for holder in holders}) > 1:
        act.tell(_("The shared supply is %d, the least that anyone held.") % supply)
    else:
        act.tell(_("The shared supply is %d.") % supply)
    if unprepared:
        act.tell(_("All who share it are unprepared."))
