"""Limits that every action keeps, such as momentum's max, and that an undo must keep too.

An action that finds a limit kept has depended on none of the values that it checked, but only on
their being within it. So it checks `unrecorded`, and undo checks again as of each later entry.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence

from django.db import transaction

from campaigns.models import Campaign, Entry
from campaigns.write_path.act import Act
from campaigns.write_path.changes import is_whole_row
from campaigns.write_path.reads import recording
from campaigns.write_path.reversing import reverse

# Each gives whatever is over its limit.
CHECKS: set[Callable[[Campaign], Iterable[Hashable]]] = set()


class Breaches:
    """What is over a limit just now, and which columns that was worked out from."""

    def __init__(self, campaign_id: int) -> None:
        campaign = Campaign.objects.get(pk=campaign_id)
        with recording() as reads:
            self.found = {breach for check in CHECKS for breach in check(campaign)}
        self.columns = {(model, column.partition(".")[0]) for model, _pk, column in reads}
        self.models = {model for model, _column in self.columns}

    def turn_on(self, entry: Entry) -> bool:
        return any(
            change["model"] in self.models
            if is_whole_row(change)
            else any((change["model"], column) in self.columns for column in change["after"])
            for change in entry.changes
        )


def first_over_a_limit(act: Act, later: Sequence[Entry], before_undo: Breaches) -> Entry | None:
    """The later entry that would have met a limit, had what was just undone never been done."""
    first, breaches = None, Breaches(act.campaign.pk)
    with transaction.atomic():
        trial = Act(act.campaign, act.user, act.dice, token="")
        for entry in reversed(later):
            if breaches.found - before_undo.found:
                first = entry
            for change in reversed(entry.changes):
                if change["model"] in before_undo.models:
                    reverse(trial, change)
            if breaches.turn_on(entry):
                breaches = Breaches(act.campaign.pk)
        transaction.set_rollback(True)
    return first
