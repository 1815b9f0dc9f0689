"""Whether an action's answer can be drawn from the objects that the action had in hand.

A `Campaign` keeps its roster, its shelf and its characters once it has read them. An action reads
them under the lock, so only its own writes can have left them behind.
"""

from django.db.models import Model

from campaigns.models import Campaign, Member, PackInUse
from campaigns.write_path.act import Act
from campaigns.write_path.changes import Change, is_whole_row
from campaigns.write_path.undo import CHARACTER
from forge.library.models import Pack


def is_up_to_date(act: Act) -> bool:
    writes = zip(act.written, act.entry.changes, strict=True)
    return not any(_outdates(act.campaign, row, change) for row, change in writes)


def _outdates(campaign: Campaign, row: Model, change: Change) -> bool:
    """Undo, for one, writes to its own copy of a row, and leaves the campaign's as it was."""
    if isinstance(row, Campaign):
        return row is not campaign
    if change["model"] == CHARACTER:
        return is_whole_row(change) or not any(row is own for own in campaign.characters.all())
    return isinstance(row, Member | PackInUse) or row._meta.app_label == Pack._meta.app_label
